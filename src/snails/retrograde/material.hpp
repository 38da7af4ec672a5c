// Which pieces an ending has.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pounce/snails.hpp"

namespace pounce::snails {

/// The cells where row + column is odd. Rabbits start on them and can never leave them.
inline constexpr Bitboard rabbitCells = 0x002a552a552a552a;

inline constexpr int fewestPieces = 2;
inline constexpr int mostPiecesInGame = 10;

/// How many pieces one side has beside its snail.
struct PieceCounts {
  static constexpr int mostOfAKind = 2;
  int cats = 0;
  int rabbits = 0;

  constexpr int size() const { return cats + rabbits; }
  /// Returns the counts after the loss of one such piece, or nothing if there is none to lose.
  constexpr std::optional<PieceCounts> less(Kind kind) const {
    PieceCounts rest = *this;
    int& count = kind == Kind::cat ? rest.cats : rest.rabbits;
    return count-- > 0 ? std::optional(rest) : std::nullopt;
  }
  friend constexpr bool operator==(PieceCounts, PieceCounts) = default;
};

struct Material {
  static constexpr int idCount = 81;
  PieceCounts red;
  PieceCounts blue;

  /// Reads "SCCvSR" in either case. Throws `InputError`.
  static Material parse(std::string_view text);
  /// Nothing if no game can reach these pieces; `whyUnreachable` gives the reason.
  static std::optional<Material> of(const Position& position);

  std::string name() const;
  constexpr int id() const {
    return ((red.cats * 3 + red.rabbits) * 3 + blue.cats) * 3 + blue.rabbits;
  }
  constexpr int pieces() const { return fewestPieces + red.size() + blue.size(); }
  constexpr PieceCounts pieceCounts(Side side) const { return side == Side::red ? red : blue; }
  constexpr bool isSymmetric() const { return red == blue; }
  constexpr Material swapped() const { return {blue, red}; }

  /// Of an ending and its colour swap, the one that has a table: Red has more pieces, or as many
  /// and no fewer cats.
  constexpr Material stored() const {
    const bool redLeads =
        red.size() != blue.size() ? red.size() > blue.size() : red.cats >= blue.cats;
    return redLeads ? *this : swapped();
  }

  /// With symmetric material, Blue to move is Red to move with the colours swapped.
  std::vector<Side> storedSides() const {
    return isSymmetric() ? std::vector{Side::red} : std::vector{Side::red, Side::blue};
  }

  /// Returns this material, followed by every one that captures can lead to. No colours are
  /// swapped.
  std::vector<Material> withSubEndgames() const;

  friend constexpr bool operator==(Material, Material) = default;
};

/// Explains why `Material::of` returns nothing for the position.
std::string whyUnreachable(const Position& position);

/// The stored endings of up to so many pieces, smallest first.
std::vector<Material> endingsUpTo(int pieces);
/// The stored forms of these endings and of their sub-endgames, each once, smallest first.
std::vector<Material> withDependencies(const std::vector<Material>& endings);

/// The same position with the colours of the pieces and of the mover exchanged.
Position withColoursSwapped(const Position& position);

}  // namespace pounce::snails
