// Where the tiles of a plane lie on the grid, and which of their cells are floor.
#pragma once

#include <functional>
#include <vector>

#include "maze/planes/tile.hpp"
#include "pounce/maze.hpp"

namespace pounce::maze {

/// The place of a tile, counted in tiles of its level.
struct Region {
  int level = 0;
  int row = 0;
  int column = 0;
  friend constexpr bool operator==(Region, Region) = default;

  static constexpr Region leafOf(Cell cell) {
    return {0, cell.row / leafRows, cell.column / leafColumns};
  }
  constexpr Region child(int lane) const {
    return {level - 1, row * childrenPerSide + lane / childrenPerSide,
            column * childrenPerSide + lane % childrenPerSide};
  }
  /// The lane that leads to this leaf from its ancestor at level `above`.
  constexpr int laneAt(int above) const {
    const int shift = 2 * (above - 1);
    return (row >> shift & 3) * childrenPerSide + (column >> shift & 3);
  }
};

inline void addToLeaf(Tile& leaf, Cell cell) {
  leaf[cell.row % leafRows] |= 1U << cell.column % leafColumns;
}

inline bool leafHolds(const Tile& leaf, Cell cell) {
  return (leaf[cell.row % leafRows] >> cell.column % leafColumns & 1) != 0;
}

using CellTest = std::function<bool(Cell)>;

class Layout {
 public:
  /// Planes hold only the cells of the grid that `isFloor` accepts. No move starts from one that
  /// `isStuck` accepts, if that is given.
  Layout(const Grid& grid, const CellTest& isFloor, const CellTest& isStuck);

  Region root() const { return {static_cast<int>(levels_.size()) - 1, 0, 0}; }

  /// A number below 2^16 that no other region has. Regions just off the grid have one too.
  int indexOf(Region region) const {
    const Level& level = levels_[region.level];
    return level.origin + region.row * level.stride + region.column;
  }

  /// For a leaf, the cells that are floor. For a higher tile, each lane is all ones if that child
  /// has any floor, and otherwise zero.
  const Tile& floorOf(Region region) const { return floor_[indexOf(region)]; }

  /// The floor of a leaf, without the cells that are stuck.
  const Tile& moversOf(Region leaf) const {
    return (movers_.empty() ? floor_ : movers_)[indexOf(leaf)];
  }

 private:
  struct Level {
    int origin = 0;
    int stride = 0;
  };

  std::vector<Level> levels_;
  std::vector<Tile> floor_;
  std::vector<Tile> movers_;
};

}  // namespace pounce::maze
