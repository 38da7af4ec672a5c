// Where a proof's words come from: a folder of phase files, or pieces that are fetched one by one.
#pragma once

#include <optional>
#include <vector>

#include "snails/proof/terms.hpp"

namespace pounce::snails::proof {

/// All that it returns has passed a checksum. What it cannot read is an exception, and never a
/// position that is not covered.
class WordSource {
 public:
  /// Where a position's word is stored.
  struct Slot {
    Material material;
    std::size_t chunk;  ///< Numbered through the phase.
    std::size_t word;
    /// The phase's chunks with one such number are fetched together, for so many bytes.
    std::size_t piece;
    std::size_t pieceBytes;
  };

  virtual ~WordSource() = default;

  virtual const Position& start() const = 0;
  /// Nothing if the proof has no such phase, or the defender's placement has no row in it.
  virtual std::optional<Slot> locate(const Oriented& position) const = 0;
  /// The words of the slot's chunk. The bits of illegal positions mean nothing.
  virtual std::vector<Bitboard> unpack(const Slot& slot) const = 0;
  /// Whether the proof has any row for these armies.
  virtual bool hasRows(Material /*material*/) const { return true; }
  /// What a game may fetch for each move, on average. Nothing if reading is free.
  virtual std::optional<std::size_t> bytesPerMove() const { return std::nullopt; }
  /// Throws now if a part is missing, cut short or from another proof.
  virtual void checkFiles() const {}
};

}  // namespace pounce::snails::proof
