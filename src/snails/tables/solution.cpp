#include "snails/tables/solution.hpp"

namespace pounce::snails::tables {

Value* Solution::copyTile(std::uint64_t tile, Side toMove, Value* out) const {
  const std::optional<Node> node = graph.nodeOf(tile);
  if (!node) return out;
  const Armies& armies = graph.armies(*node);
  const TileBits legal = legalPositions(armies, toMove);
  const ValueStore& own = values[toMove];
  if (!graph.material().isEven()) {
    forEachPosition(legal, [&](Snails snails) { *out++ = own.at(*node, snails.slot()); });
    return out;
  }
  // Red's losses are Blue's in the tile with the armies exchanged.
  const TileIndex::Place place = graph.index().locate({armies.blue, armies.red});
  const Node swapped = graph.nodeOf(place.tile).value();
  forEachPosition(legal, [&](Snails snails) {
    const Snails image = Snails{snails.blue, snails.red}.under(place.symmetry);
    *out++ = own.at(*node, snails.slot()) | values.blue.at(swapped, image.slot());
  });
  return out;
}

}  // namespace pounce::snails::tables
