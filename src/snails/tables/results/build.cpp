#include "snails/tables/results/build.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/resources.hpp"
#include "snails/retrograde/fixpoint.hpp"
#include "snails/tables/results/result_file.hpp"
#include "snails/tables/results/writer.hpp"

namespace pounce::snails::tables {
namespace {

using Stopwatch = std::chrono::steady_clock;

/// A checkpoint has holes where it has no slab yet, so its length says nothing.
std::uint64_t bytesOnDisk(const std::filesystem::path& path) {
  constexpr std::uint64_t blockBytes = 512;
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? status.st_blocks * blockBytes : 0;
}

std::unique_ptr<retrograde::SlabFile> openSlabs(const std::filesystem::path& path, Material phase) {
  return std::make_unique<retrograde::SlabFile>(path, resultFormat * Material::idCount + phase.id(),
                                                retrograde::Rows::of(phase.red).slabWords());
}

/// Unpacks once the slabs of a finished phase that every sweep needs. Those that memory cannot hold
/// go to a file that loses its name at once, so that no kill leaves it behind.
std::shared_ptr<const retrograde::Slabs> unpackHolding(const ResultFile& packed,
                                                       const Holding& holding,
                                                       const std::filesystem::path& overflow,
                                                       const ThreadPool& pool,
                                                       const std::string& stage) {
  std::unique_ptr<retrograde::SlabFile> file;
  if (holding.onDisk() > 0) {
    file = openSlabs(overflow, packed.material());
    std::filesystem::remove(overflow);
  }
  const auto phase =
      std::make_shared<retrograde::Phase>(packed.material(), holding.chosen(), std::move(file));
  std::vector<retrograde::SlabBuffer> buffers(pool.size());
  const auto unpack = [&](std::size_t i, std::size_t) {
    const std::size_t slab = holding.slabs[i];
    Bitboard* words = phase->takeBlank(slab, buffers[pool.threadIndex()]);
    packed.unpackSlab(slab, words);
    phase->put(slab, words);
  };
  pool.forEachRange(holding.slabs.size(), 1, unpack, stage);
  return phase;
}

/// With a slow disk the saves are up to a hundred times as far apart as was asked, so that they
/// take a tenth of the time.
void sweepToTheEnd(retrograde::Fixpoint& fixpoint, std::chrono::seconds betweenSaves) {
  Stopwatch::time_point nextSave = Stopwatch::now() + betweenSaves;
  while (fixpoint.sweep()) {
    const Stopwatch::time_point start = Stopwatch::now();
    if (start < nextSave) continue;
    fixpoint.save();
    nextSave = start + std::clamp<Stopwatch::duration>(10 * (Stopwatch::now() - start),
                                                       betweenSaves, 100 * betweenSaves);
  }
}

/// The heap keeps the pages of freed letters, which the next step's plan does not count.
void releaseFreedMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace

ResultBuilder::ResultBuilder(std::filesystem::path folder, const std::vector<Material>& endings,
                             Budget budget, retrograde::Team& team)
    : folder_(std::move(folder)),
      budget_(std::move(budget)),
      team_(team),
      resources_{memoryOf(budget_), threadsOf(budget_), team.size()},
      endings_(withDependencies(endings)) {
  if (!team.leads()) return;
  Material largest;
  std::uint64_t leastMemory = 0;
  std::uint64_t files = 0;
  std::uint64_t reusable = 0;
  for (const Material ending : endings_) {
    if (!hasResultTable(folder_, ending)) ++cost_.tables;
    for (const Material phase : resultPhasesOf(ending)) {
      if (hasResultFile(folder_, phase)) continue;
      const PhaseCost cost(phase, resources_);
      const std::uint64_t least = PhaseCost(phase, {0, resources_.threads, team.size()}).memory;
      if (least > leastMemory) largest = ending;
      leastMemory = std::max(leastMemory, least);
      cost_.memory = std::max(cost_.memory, cost.memory);
      files += cost.file;
      cost_.disk = std::max(cost_.disk, files + cost.scratch);
      cost_.seconds += cost.seconds;
      reusable +=
          bytesOnDisk(checkpointOf(phase)) + bytesOnDisk(Draft::twinOf(resultPath(folder_, phase)));
    }
  }
  if (cost_.tables == 0) return;
  if (cost_.memory > resources_.memory) {
    // With the twentieth, the figure is still enough once the message has rounded it.
    requireMemory(budget_, leastMemory + leastMemory / 20,
                  "building " + largest.name() + ", even from disk,");
  }
  prepareFolder(folder_, cost_.disk - std::min(reusable, cost_.disk), "the tables");
}

std::filesystem::path ResultBuilder::checkpointOf(Material phase) const {
  return resultPath(folder_, phase).string() + ".checkpoint";
}

void ResultBuilder::run(const std::function<void(const FinishedTable&)>& onTable,
                        std::chrono::seconds betweenSaves) const {
  const ThreadPool pool(budget_);
  for (std::size_t i = 0; i < endings_.size(); ++i) {
    const Stopwatch::time_point start = Stopwatch::now();
    FinishedTable table{endings_[i].name()};
    for (const Material phase : resultPhasesOf(endings_[i])) {
      const std::string label =
          fmt::format("Wins of {} ({} of {})", phase.swapped().name(), i + 1, endings_.size());
      const bool built = buildIfMissing(phase, pool, label, betweenSaves);
      const ResultFile file(folder_, phase);
      const auto own = retrograde::Shares(file.columns().size(), team_.size()).of(team_.rank());
      const auto check = [&](std::size_t slab, std::size_t) { file.checkFrames(own[slab]); };
      pool.forEachRange(own.size(), 1, check, label + ": checking");
      // The checkpoint is the only other copy, so it stays until every member has read its share.
      team_.meet();
      std::error_code none;
      if (team_.leads()) std::filesystem::remove(checkpointOf(phase), none);
      table.built = table.built || built;
      table.positions += file.header().legal;
      table.bytes += file.byteCount();
    }
    table.positions /= Symmetry::count;
    table.seconds = std::chrono::duration<double>(Stopwatch::now() - start).count();
    if (onTable) onTable(table);
  }
}

bool ResultBuilder::buildIfMissing(Material material, const ThreadPool& pool,
                                   const std::string& label,
                                   std::chrono::seconds betweenSaves) const {
  const std::filesystem::path path = resultPath(folder_, material);
  const std::filesystem::path saved = checkpointOf(material);
  std::optional<Draft> draft;
  if (team_.leads() && !hasResultFile(folder_, material)) draft.emplace(path, budget_);
  // The draft may have waited for another build of the same file.
  if (team_.sumOf(draft && !hasResultFile(folder_, material) ? 1 : 0) == 0) return false;

  const PhasePlan plan(material, resources_, team_.rank());
  retrograde::Phase phase(material, plan.own.chosen(), openSlabs(saved, material));
  const auto finished = [&](Material smaller) -> std::shared_ptr<const retrograde::Slabs> {
    auto packed = std::make_shared<const ResultFile>(folder_, smaller);
    if (smaller.red != material.red) return packed;
    return unpackHolding(
        *packed, smaller.blue.cats < material.blue.cats ? plan.catTaken : plan.rabbitTaken,
        fmt::format("{}.{}", saved.string(), team_.rank()), pool, label + ": reading");
  };
  std::optional<retrograde::Fixpoint> fixpoint;
  fixpoint.emplace(phase, finished, pool, team_, plan.room, label);
  sweepToTheEnd(*fixpoint, betweenSaves);
  const std::uint64_t losses = fixpoint->losses();
  fixpoint.reset();
  releaseFreedMemory();

  writeResults(Draft::twinOf(path), phase, losses, team_, pool, label + ": writing");
  if (draft) draft->publish();
  team_.meet();
  releaseFreedMemory();
  return true;
}

void buildResultTables(const std::vector<Material>& endings, const BuildOptions& options,
                       retrograde::Team& team) {
  const ResultBuilder builder(options.folder, endings, options.budget, team);
  if (options.onStart) options.onStart(builder.cost());
  builder.run(options.onTable);
}

}  // namespace pounce::snails::tables
