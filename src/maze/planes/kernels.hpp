// The operations on whole tiles, in the widest vectors that this processor has.
#pragma once

#include <array>

#include "maze/planes/tile.hpp"

namespace pounce::maze {

/// A tile's neighbours in the order of `directions`, and then the tile itself.
template <class Item>
using Neighbourhood = std::array<Item, 5>;
inline constexpr int centre = 4;

/// A slide of 1 to `length` cells, which is short enough to end in a neighbouring leaf.
struct Slide {
  static constexpr int longest = leafRows;
  static constexpr unsigned everyWay = 0b1111;
  unsigned ways = everyWay;  ///< A bit for each of `directions`.
  int length = 1;
  /// False for the later slides of a long move, which may start from cells where the mouse would
  /// stick.
  bool beginsMove = true;
};

struct Kernels {
  /// The cells that are in every one of `count` leaves.
  void (*intersect)(const Tile* const* leaves, int count, Tile& common);

  /// Lists the distinct children that `count` tiles have in each lane: the least in `ranks[0]`,
  /// the next in `ranks[1]`, and so on to a `fullPlane`. There must be room for `count` + 1 ranks.
  /// Returns a bit for each lane whose intersection is not simply its least child.
  unsigned (*rankChildren)(const Tile* const* tiles, int count, Tile* ranks);

  /// Adds to `cells` those of the centre leaf's `origins` from which the slide can end on a target.
  void (*slide)(const Neighbourhood<const Tile*>& targets, const Neighbourhood<const Tile*>& floor,
                const Tile& origins, Slide move, Tile& cells);
};

Kernels bestKernels();

}  // namespace pounce::maze
