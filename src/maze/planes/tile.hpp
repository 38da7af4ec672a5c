// A plane is a set of cells, kept as a tree of tiles in which equal subtrees are one subtree.
//
// A tile is one cache line of 16 lanes. At level 0 a lane is a row of 32 cells, with column 0 in
// its lowest bit. Above that the lanes name the tile's 4x4 children, row by row:
//
//    0  1  2  3
//    4  5  6  7
//    8  9 10 11
//   12 13 14 15
#pragma once

#include <array>
#include <cstdint>

namespace pounce::maze {

/// Names a tile of the `TileStore`, and so the set of cells under it. Equal sets have equal names.
using Plane = std::uint32_t;

/// At every level the empty tile is all zeros and the full tile is all ones.
inline constexpr Plane emptyPlane = 0;
inline constexpr Plane fullPlane = ~Plane{0};

inline constexpr int tileLanes = 16;
inline constexpr int leafRows = 16;
inline constexpr int leafColumns = 32;
inline constexpr int childrenPerSide = 4;

struct alignas(64) Tile : std::array<std::uint32_t, tileLanes> {};

/// Folds two words into one in which every bit depends on both.
inline std::uint64_t foldWords(std::uint64_t one, std::uint64_t other) {
  __extension__ using Wide = unsigned __int128;
  const Wide product = Wide{one} * other;
  return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
}

inline bool sameTile(const Tile& one, const Tile& other) {
  std::uint32_t difference = 0;
  for (int lane = 0; lane < tileLanes; ++lane) difference |= one[lane] ^ other[lane];
  return difference == 0;
}

}  // namespace pounce::maze
