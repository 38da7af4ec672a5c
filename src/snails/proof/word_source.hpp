// Where a proof's words come from: a folder of phase files, or pieces that are fetched one by one.
#pragma once

#include <optional>
#include <vector>

#include "snails/proof/terms.hpp"

namespace pounce::snails::proof {

/// All that it returns has passed a checksum. A failure to read must throw, and must not be
/// reported as a position that is not covered.
class WordSource {
 public:
  /// Where a position's word is stored.
  struct Slot {
    Material material;
    std::size_t chunk;  ///< Chunks are numbered through the whole phase.
    std::size_t word;
    /// The chunks of a phase that have the same `piece` are fetched together, as one file of
    /// `pieceBytes` bytes.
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
  /// The bytes that a game may fetch for each move, on average. Nothing if reading is free.
  virtual std::optional<std::size_t> bytesPerMove() const { return std::nullopt; }
  /// Throws now if a part is missing, cut short or from another proof.
  virtual void checkFiles() const {}
};

}  // namespace pounce::snails::proof
