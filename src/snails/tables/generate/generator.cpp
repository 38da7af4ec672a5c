#include "snails/tables/generate/generator.hpp"

#include <fmt/format.h>

#include "base/resources.hpp"
#include "pounce/errors.hpp"
#include "pounce/notation.hpp"
#include "snails/tables/generate/retrograde.hpp"

namespace pounce::snails::tables {
namespace {

/// Widens the side's values if a mate in `plies` does not fit in them.
void prepareValues(GeneratedTable& table, Side side, int plies, const Budget& budget) {
  const Material material = table.graph.material();
  if (plies > mostPlies) {
    throw ResourceError(fmt::format("{} has mates of over {} plies", material.name(), mostPlies));
  }
  if (table.values[side].holds(mateValue(plies))) return;
  const std::uint64_t highBytes = 2 * table.graph.ownSize() * slotsPerSlice;
  requireMemory(budget, memoryToGenerate(material) + highBytes, "building " + material.name());
  table.values[side].widen();
}

void findMatesBy(Side attacker, GeneratedTable& table, const ThreadPool& pool,
                 std::string_view label) {
  RetrogradePass pass(table, attacker, pool);
  const std::string stage = fmt::format("{}: {}'s mates, plies so far", label, nameOf(attacker));
  int plies = 0;
  do {
    checkpoint(pool.budget(), {stage, static_cast<std::uint64_t>(plies)});
    prepareValues(table, pass.moverAt(plies), plies, pool.budget());
  } while (pass.advance(plies++));
}

}  // namespace

std::uint64_t memoryToGenerate(Material material) {
  std::uint64_t bytes = 0;
  for (const Material subEndgame : material.withSubEndgames()) {
    const std::uint64_t valueBytes = subEndgame == material ? 2 * slotsPerSlice : 0;
    bytes += SliceIndex(subEndgame).size() *
             (SliceGraph::bytesPerNode(material) + RetrogradePass::bytesPerNode + valueBytes);
  }
  return bytes;
}

GeneratedTable generate(Material material, const ThreadPool& pool, std::string_view label) {
  SliceGraph graph(material, pool);
  const std::size_t nodes = graph.ownSize();
  GeneratedTable table{std::move(graph), {ValueStore(nodes), ValueStore(nodes)}, {}};
  findMatesBy(Side::red, table, pool, label);
  if (material.isSymmetric()) {
    const std::vector<std::uint64_t>& losses = table.stats.blue.mates;
    for (std::size_t plies = 0; plies < losses.size(); ++plies) {
      table.stats.red.addMates(plies, losses[plies]);
    }
  } else if (material.blue.size() > 0) {
    findMatesBy(Side::blue, table, pool, label);
  }
  return table;
}

}  // namespace pounce::snails::tables
