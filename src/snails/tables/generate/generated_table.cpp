#include "snails/tables/generate/generated_table.hpp"

namespace pounce::snails::tables {

Value* ValueStore::copy(Node node, const SliceBits& positions, Value* out) const {
  if (high_) {
    forEachPosition(positions, [&](SnailSquares snails) { *out++ = at(node, snails.slot()); });
    return out;
  }
  for (const Square blue : Squares(wholeBoard)) {
    const std::uint8_t* first = &low_[node * slotsPerSlice + numberOf(blue) * cellCount];
    for (const Square red : Squares(positions[blue])) *out++ = first[numberOf(red)];
  }
  return out;
}

Value* GeneratedTable::copySlice(std::uint64_t slice, Side toMove, Value* out) const {
  const std::optional<Node> node = graph.nodeOf(slice);
  if (!node) return out;
  const Placements& placements = graph.placements(*node);
  const SliceBits legal = legalPositions(placements, toMove);
  const ValueStore& own = values[toMove];
  if (!graph.material().isSymmetric()) {
    return own.copy(*node, legal, out);
  }
  // Red's losses are Blue's in the slice with the placements exchanged.
  const SliceIndex::Place place = graph.index().locate({placements.blue, placements.red});
  const Node swapped = graph.nodeOf(place.slice).value();
  forEachPosition(legal, [&](SnailSquares snails) {
    const SnailSquares image = SnailSquares{snails.blue, snails.red}.under(place.symmetry);
    *out++ = own.at(*node, snails.slot()) | values.blue.at(swapped, image.slot());
  });
  return out;
}

}  // namespace pounce::snails::tables
