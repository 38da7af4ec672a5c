#include "placements/solved_list.hpp"

#include <set>

#include "base/resources.hpp"
#include "snails/retrograde/builder.hpp"

namespace pounce::snails::proof {

SafeSet solvePhases(const ListCatalogue& catalogue, const std::vector<Material>& phases,
                    const ThreadPool& pool) {
  const retrograde::Builder builder(catalogue, pool.budget(), retrograde::Team::alone());
  prepareFolder(catalogue.folder(), builder.predict(phases).disk, "the solved phases");
  std::set<std::filesystem::path> stale(std::filesystem::directory_iterator(catalogue.folder()),
                                        {});
  for (const Material phase : phases) {
    builder.provide(phase, phase.name(), pool, std::chrono::hours(1));
    stale.erase(catalogue.pathOf(phase));
  }
  for (const std::filesystem::path& path : stale) std::filesystem::remove(path);
  return {catalogue, phases};
}

SolvedList::SolvedList(PlacementList given, const Position& start,
                       const std::filesystem::path& folder, std::uint64_t nodes,
                       const ThreadPool& pool)
    : list(std::move(given)),
      catalogue({list.tiers}, folder),
      set(solvePhases(catalogue, phasesOf(start), pool)) {
  for (const Position& position : list.positions) set.add(position);
  bridge = findBridge(set, openingsOf(start), nodes, pool);
  list.positions = bridge.positions;
}

}  // namespace pounce::snails::proof
