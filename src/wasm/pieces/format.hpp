// The files into which a proof is cut for a static host. docs/internals/page.md is the
// specification.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "snails/proof/terms.hpp"

namespace pounce::wasm {

/// A file is named by its checksum, so a file from another proof is never mistaken for it.
struct PieceId {
  static PieceId of(std::string_view bytes);

  /// The path is relative to the site's `proof` folder.
  std::string path() const;

  friend bool operator==(const PieceId&, const PieceId&) = default;

  std::uint64_t checksum = 0;
  std::size_t size = 0;
};

/// Which placements a phase has, and which piece holds each of their chunks.
struct PhaseIndex {
  struct Piece {
    std::size_t firstChunk;
    PieceId id;
  };

  /// Throws `DamagedFileError`.
  static PhaseIndex unpack(std::string_view file);
  std::string pack() const;

  /// The first chunks of all rows come first. A move changes the defender's placement and not the
  /// attacker's, so this puts chunks that one move reads side by side.
  std::size_t chunkOf(std::size_t row, std::size_t chunkInRow) const {
    return chunkInRow * rows.size() + row;
  }

  std::vector<snails::proof::Placement> rows{};
  std::vector<Piece> pieces{};
};

/// What the page holds of the proof before it has fetched anything.
struct Contents {
  /// Throws `DamagedFileError` for another version.
  static Contents parse(std::string_view json);
  std::string json() const;

  std::uint64_t checksum;  ///< Identifies the proof that was cut.
  snails::Position start;
  std::map<std::string, PieceId> indexes{};  ///< By the name of the phase.
};

}  // namespace pounce::wasm
