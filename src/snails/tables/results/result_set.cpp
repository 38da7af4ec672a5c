#include "snails/tables/results/result_set.hpp"

namespace pounce::snails::tables {

bool ResultSet::lookFor(Material ending) {
  if (!has(ending) && hasResultTable(folder_, ending)) {
    for (const Material phase : resultPhasesOf(ending)) files_.notePresent(phase);
  }
  return has(ending);
}

const ResultFile* ResultSet::find(Material phase) {
  return files_.find(phase, [&] {
    return hasResultFile(folder_, phase) ? std::make_unique<ResultFile>(folder_, phase) : nullptr;
  });
}

std::optional<bool> ResultSet::wins(const Position& position) {
  const std::optional<Material> material = Material::of(position);
  if (!material) return std::nullopt;
  const Side mover = position.toMove();
  const Material phase = mover == Side::blue ? *material : material->swapped();
  const ResultFile* file = find(phase);
  if (file == nullptr) return std::nullopt;
  const retrograde::Columns::Place column =
      file->columns().locate(position.cats(mover), position.rabbits(mover));
  const retrograde::Placement defender = retrograde::Placement::of(position, opponent(mover));
  const std::size_t word = file->rows().locate(defender.under(column.symmetry)).word();
  const std::uint64_t chunk = word / chunkWords;
  const Bitboard safe =
      cache_.use((chunk << 16 | column.column) * Material::idCount + phase.id(),
                 [&](auto& words) { file->unpack(column.column, word / chunkWords, words.data()); },
                 [&](const auto& words) { return words[word % chunkWords]; });
  return !contains(safe, column.symmetry(position.snail(mover)));
}

}  // namespace pounce::snails::tables
