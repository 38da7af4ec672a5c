// Operations on planes. Each descends only where its operands differ, and remembers its recent
// results: neighbouring mouse cells ask nearly the same questions about distant parts of the map.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "maze/planes/kernels.hpp"
#include "maze/planes/layout.hpp"
#include "maze/planes/store.hpp"

namespace pounce::maze {

/// Each thread has its own. Every operation may throw `StoreFull`.
class alignas(64) Algebra {
 public:
  static constexpr std::size_t bytesPerMemo = 32;

  /// `memos` is a power of two.
  Algebra(const Layout& layout, TileStore& store, std::size_t memos);

  /// The cells that are in every plane that `list` passes to the function that it is given.
  template <class List>
  Plane intersection(List&& list) {
    operands_.clear();
    list([this](Plane plane) {
      if (plane != fullPlane) operands_.push_back(plane);
    });
    return intersectOperands();
  }

  /// `base`, and the cells from which a straight move of 1 to `jump` cells can end in `targets`.
  Plane withMovesInto(Plane base, Plane targets, int jump);

  /// `base`, and the cells that `list` passes to the function that it is given.
  template <class List>
  Plane withCells(Plane base, List&& list) {
    if (base == fullPlane) return base;
    patches_.clear();
    list([this](Cell cell) { addToLeaf(patchFor(Region::leafOf(cell)), cell); });
    return patched(base);
  }

  /// Must follow each collection, after which a name may stand for another tile.
  void forget();

 private:
  static constexpr int mostOperands = 16;

  using Question = std::array<Plane, 7>;
  struct alignas(bytesPerMemo) Memo {
    Question question{};
    Plane answer = emptyPlane;
  };

  template <class Answer>
  Plane remembered(const Question& question, Answer&& answer);

  Plane intersectOperands();
  /// There are at least two planes, in rising order, and none is empty or full.
  Plane intersect(const Plane* planes, int count, int level);
  Plane slide(Plane base, Plane targets, Stroke stroke);
  Plane slide(Plane base, const Neighbourhood<Plane>& targets, Region region, Stroke stroke);
  void slideInLeaf(const Neighbourhood<Plane>& targets, Region leaf, Stroke stroke, Tile& cells);
  void slideInChildren(const Neighbourhood<Plane>& targets, Region region, Stroke stroke,
                       Tile& children);
  Plane patched(Plane base);
  Plane patched(Plane base, Region region, Region leaf, const Tile& cells);
  Tile& patchFor(Region leaf);
  /// Drops what is not floor, so that each set has one name.
  Plane name(Tile& tile, Region region);

  const Layout& layout_;
  TileStore& store_;
  Kernels kernels_ = bestKernels();
  TileStore::Cursor cursor_;
  std::vector<Memo> memos_;
  std::vector<Plane> operands_;
  std::vector<std::pair<Region, Tile>> patches_;
};

}  // namespace pounce::maze
