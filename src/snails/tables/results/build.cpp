#include "snails/tables/results/build.hpp"

#include <fmt/format.h>

#include "snails/retrograde/store/result_file.hpp"

namespace pounce::snails::tables {

ResultBuilder::ResultBuilder(const std::filesystem::path& folder,
                             const std::vector<Material>& endings, Budget budget,
                             retrograde::Team& team)
    : folder_(folder),
      builder_(folder_, std::move(budget), team),
      endings_(withDependencies(endings)) {
  if (!team.leads()) return;
  std::vector<Material> phases;
  for (const Material ending : endings_) {
    if (!folder_.hasTable(ending)) ++cost_.tables;
    for (const Material phase : resultPhasesOf(ending)) phases.push_back(phase);
  }
  if (cost_.tables == 0) return;
  const retrograde::Builder::Cost cost = builder_.predict(phases);
  cost_ = {cost_.tables, cost.memory, cost.disk, cost.seconds};
  prepareFolder(folder, cost.disk - cost.reusable, "the tables");
}

void ResultBuilder::run(const std::function<void(const FinishedTable&)>& onTable,
                        std::chrono::seconds betweenSaves) const {
  const ThreadPool pool(builder_.budget());
  for (std::size_t i = 0; i < endings_.size(); ++i) {
    const auto start = std::chrono::steady_clock::now();
    FinishedTable table{endings_[i].name()};
    for (const Material phase : resultPhasesOf(endings_[i])) {
      const std::string label =
          fmt::format("Wins of {} ({} of {})", phase.swapped().name(), i + 1, endings_.size());
      if (builder_.provide(phase, label, pool, betweenSaves)) table.built = true;
      const retrograde::ResultFile file(folder_, phase);
      table.positions += file.header().legal;
      table.bytes += file.byteCount();
    }
    table.positions /= Symmetry::count;
    table.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (onTable) onTable(table);
  }
}

void buildResultTables(const std::vector<Material>& endings, const BuildOptions& options,
                       retrograde::Team& team) {
  const ResultBuilder builder(options.folder, endings, options.budget, team);
  if (options.onStart) options.onStart(builder.cost());
  builder.run(options.onTable);
}

}  // namespace pounce::snails::tables
