// Where one side's pieces stand.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "snails/retrograde/material.hpp"
#include "snails/retrograde/symmetry.hpp"

namespace pounce::snails::retrograde {

struct Placement {
  Square snail{};
  Bitboard rabbits = 0;
  Bitboard cats = 0;

  static Placement of(const Position& position, Side side) {
    return {position.snail(side), position.rabbits(side), position.cats(side)};
  }
  /// Reads "Sc1 Cc3 Ce3 Rd1 Rc2", in any order. Throws `InputError`.
  static Placement parse(std::string_view text);
  std::string text() const;

  PieceCounts army() const { return {std::popcount(cats), std::popcount(rabbits)}; }
  Bitboard occupied() const { return snail.bit() | rabbits | cats; }
  Placement without(Square cell) const {
    return {snail, rabbits & ~cell.bit(), cats & ~cell.bit()};
  }
  Placement after(Move move) const {
    const Bitboard ends = move.from.bit() | move.to.bit();
    if (move.from == snail) return {move.to, rabbits, cats};
    const Bitboard ifCat = contains(cats, move.from) ? ends : 0;
    return {snail, rabbits ^ ends ^ ifCat, cats ^ ifCat};
  }
  Placement under(Symmetry symmetry) const {
    return {symmetry(snail), symmetry(rabbits), symmetry(cats)};
  }

  friend bool operator==(const Placement&, const Placement&) = default;
  friend bool operator<(const Placement& a, const Placement& b) {
    if (a.snail != b.snail) return a.snail.index < b.snail.index;
    return a.rabbits != b.rabbits ? a.rabbits < b.rabbits : a.cats < b.cats;
  }
};

struct PlacementHash {
  std::size_t operator()(const Placement& placement) const noexcept;
};

/// The least of a placement's mirror images. The snail and the rabbits are compared first, so most
/// moves of a canonical placement lead to one that is canonical too.
struct Canonical {
  Placement placement;
  Symmetry symmetry;  ///< The first symmetry that turns the original into `placement`.
};
Canonical canonical(const Placement& placement);

/// A position with the attacker to move, turned so that the defender's placement is canonical.
struct Oriented {
  Placement defender;
  Placement attacker;

  static Oriented of(const Position& position);
  /// In this position and in the material, Red is the defender.
  Position position() const;
  Material material() const { return {defender.army(), attacker.army()}; }

  friend bool operator==(const Oriented&, const Oriented&) = default;
  friend bool operator<(const Oriented& a, const Oriented& b) {
    return a.defender != b.defender ? a.defender < b.defender : a.attacker < b.attacker;
  }
};

/// The armies of a position with the attacker to move. Red is the defender.
inline Material phaseOf(const Position& position) {
  return {Placement::of(position, opponent(position.toMove())).army(),
          Placement::of(position, position.toMove()).army()};
}

/// Returns the moves that the placement would have if the enemy were not on the board.
MoveList movesOf(const Placement& placement);

/// Every canonical placement of an army, in order.
std::vector<Placement> everyPlacement(PieceCounts army);

}  // namespace pounce::snails::retrograde
