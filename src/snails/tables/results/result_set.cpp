#include "snails/tables/results/result_set.hpp"

namespace pounce::snails::tables {

using retrograde::ResultFile;

bool ResultSet::lookFor(Material ending) {
  if (!has(ending) && folder_.hasTable(ending)) {
    for (const Material phase : resultPhasesOf(ending)) files_.notePresent(phase);
  }
  return has(ending);
}

const ResultFile* ResultSet::find(Material phase) {
  return files_.find(phase, [&] {
    return folder_.isSolved(phase) ? std::make_unique<ResultFile>(folder_, phase) : nullptr;
  });
}

std::optional<bool> ResultSet::wins(const Position& position) {
  const std::optional<Material> material = Material::of(position);
  if (!material) return std::nullopt;
  const ResultFile* file = find(position.toMove() == Side::blue ? *material : material->swapped());
  if (file == nullptr) return std::nullopt;
  return file->attackerWins(position, cache_);
}

}  // namespace pounce::snails::tables
