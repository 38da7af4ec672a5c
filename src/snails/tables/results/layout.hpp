// What the reader and the writer of a result file agree on. See
// docs/internals/result-format.md.
// A file holds one of the kernel's phases, so in its `Material` Red is the defender.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "snails/retrograde/material.hpp"

namespace pounce::snails::tables {

inline constexpr std::uint64_t resultFormat = 1;
inline constexpr std::uint64_t resultMagic = 0x5452'4543'4e55'4f50;  // "POUNCERT"

/// Positions are counted with no symmetry folded.
struct ResultHeader {
  std::uint64_t magic = resultMagic;
  std::uint64_t format = resultFormat;
  std::uint64_t material = 0;
  std::uint64_t legal = 0;   ///< With the attacker to move.
  std::uint64_t wins = 0;    ///< Of those.
  std::uint64_t losses = 0;  ///< With the defender to move.
  /// Of the content, so it does not depend on the version of zstd.
  std::uint64_t checksum = 0;
};

/// The header, the end of each slab, and a checksum of those.
constexpr std::size_t resultHeadBytes(std::size_t slabs) {
  return sizeof(ResultHeader) + (slabs + 1) * sizeof(std::uint64_t);
}

/// The name has the attacker first: "SCCvSR.pwt" holds the wins of SCC against SR.
std::filesystem::path resultPath(const std::filesystem::path& folder, Material phase);
bool hasResultFile(const std::filesystem::path& folder, Material phase);
/// An ending's result table is the files of these.
std::vector<Material> resultPhasesOf(Material ending);
bool hasResultTable(const std::filesystem::path& folder, Material ending);

std::uint64_t headChecksum(std::string_view bytes);
/// Also tells apart equal bytes in another chunk or another file.
std::uint64_t chunkChecksum(std::string_view bytes, Material phase, std::uint64_t slab,
                            std::uint64_t chunk);

}  // namespace pounce::snails::tables
