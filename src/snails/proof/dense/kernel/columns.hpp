// How a row lays out the attacker's pieces.
//
//   row      block 0        block 1        ...    a block for each placement of the cats
//   block    stripe 0       stripe 1       ...    24 words each: the unit of skipping
//   stripe   lane 0 1 2 ... 23                    a lane for each placement of the rabbits
//   word     a bit for each cell of the snail
//
// An army with no rabbits has one block, and its lanes are the placements of the cats.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "snails/proof/dense/terms.hpp"
#include "snails/retrograde/combinations.hpp"

namespace pounce::snails::proof {

/// Three vectors of the widest kind.
inline constexpr std::size_t stripeWords = 24;
/// A set of the stripes of one block.
using Stripes = std::uint64_t;

/// With their moves and captures. The images are padded to whole stripes, with numbers that map to
/// themselves.
struct Combinations : retrograde::Combinations {
  /// A move that the pieces of this kind leave open.
  struct Step {
    Bitboard path;  ///< The cells that it passes over.
    std::uint16_t target;
    Square from;
  };
  /// A combination with a piece on some cell, and what is left when that piece is captured.
  struct Holder {
    std::uint16_t number;
    std::uint16_t rest;  ///< Among the combinations of one piece fewer.
  };

  static const Combinations& of(Kind kind, int count);

  std::span<const Step> stepsOf(std::size_t number) const {
    return {steps.data() + firstSteps[number], steps.data() + firstSteps[number + 1]};
  }

  std::array<std::vector<Holder>, squareIndexCount> holders;
  std::vector<Step> steps;
  std::vector<std::uint32_t> firstSteps;
};

struct Columns {
  static const Columns& of(PieceCounts army);

  /// Words in a row, padding included.
  std::size_t rowWords() const { return blocks->size() * blockWords; }
  /// Placements of the army's cats and rabbits.
  std::size_t count() const { return blocks->size() * lanes->size(); }
  Stripes allStripes() const { return (Stripes{1} << blockWords / stripeWords) - 1; }
  std::size_t wordOf(Bitboard cats, Bitboard rabbits) const {
    if (army.rabbits == 0) return lanes->numberOf(cats);
    return blocks->numberOf(cats) * blockWords + lanes->numberOf(rabbits);
  }
  /// The same without the padding, as in a file.
  std::size_t columnOf(Bitboard cats, Bitboard rabbits) const {
    if (army.rabbits == 0) return lanes->numberOf(cats);
    return blocks->numberOf(cats) * lanes->size() + lanes->numberOf(rabbits);
  }
  /// The stripes into which a symmetry carries the lanes of these.
  Stripes image(Symmetry symmetry, Stripes stripes) const;

  PieceCounts army;
  const Combinations* blocks = nullptr;
  const Combinations* lanes = nullptr;
  std::size_t blockWords = 0;
  /// By lane. The padding fills the board, so that no position in it is legal.
  std::vector<Bitboard> laneCells;
  std::array<std::vector<Stripes>, Symmetry::count> stripeImages;
  /// The lanes that are left when one of their pieces is captured, and how far apart the blocks
  /// lie in a row of that smaller army.
  const Combinations* fewerLanes = nullptr;
  std::size_t fewerLanesStride = 0;
};

/// Sets the words of one block to `legalForAttacker`, and leaves its padding alone.
void fillLegal(const Placement& defender, const Columns& columns, std::size_t block,
               Bitboard* words);

}  // namespace pounce::snails::proof
