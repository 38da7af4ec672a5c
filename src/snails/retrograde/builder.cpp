#include "snails/retrograde/builder.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/resources.hpp"
#include "snails/retrograde/kernel/fixpoint.hpp"
#include "snails/retrograde/store/result_file.hpp"
#include "snails/retrograde/store/result_writer.hpp"

namespace pounce::snails::retrograde {
namespace {

using Stopwatch = std::chrono::steady_clock;

/// A checkpoint is a sparse file, so its length does not tell how much of the disk it takes.
std::uint64_t bytesOnDisk(const std::filesystem::path& path) {
  constexpr std::uint64_t blockBytes = 512;
  struct stat status {};
  return stat(path.c_str(), &status) == 0 ? status.st_blocks * blockBytes : 0;
}

/// Sweeps until the phase is solved, and saves it now and then. On a slow disk the interval grows,
/// up to a hundredfold, so that saving takes at most about a tenth of the time.
void sweepToTheEnd(Fixpoint& fixpoint, std::chrono::seconds betweenSaves) {
  Stopwatch::time_point nextSave = Stopwatch::now() + betweenSaves;
  while (fixpoint.sweep()) {
    const Stopwatch::time_point start = Stopwatch::now();
    if (start < nextSave) continue;
    fixpoint.save();
    nextSave = start + std::clamp<Stopwatch::duration>(10 * (Stopwatch::now() - start),
                                                       betweenSaves, 100 * betweenSaves);
  }
}

/// The heap holds on to the pages of freed messages. The plan for the next step does not count
/// them, so they are given back to the system.
void releaseFreedMemory() {
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace

bool writeIfMissing(const std::filesystem::path& path, const Budget& budget, Team& team,
                    const std::function<void(Draft*)>& write) {
  const auto isMissing = [&] {
    std::error_code absent;
    return !std::filesystem::is_regular_file(path, absent);
  };
  std::optional<Draft> draft;
  if (team.leads() && isMissing()) draft.emplace(path, budget);
  // Opening the draft may have waited for another build, which has then written the file.
  if (team.sumOf(draft && isMissing() ? 1 : 0) == 0) return false;
  write(draft ? &*draft : nullptr);
  if (draft) draft->publish();
  team.meet();
  return true;
}

Builder::Builder(const Catalogue& catalogue, Budget budget, Team& team, std::uint64_t reserved)
    : catalogue_(catalogue),
      budget_(std::move(budget)),
      team_(team),
      resources_{memoryOf(budget_), threadsOf(budget_), team.size(), reserved} {}

Builder::Cost Builder::predict(const std::vector<Material>& phases) const {
  Resources none = resources_;
  none.memory = 0;
  Cost total;
  Material largest;
  std::uint64_t leastMemory = 0;
  std::uint64_t files = 0;
  for (const Material phase : phases) {
    if (catalogue_.isSolved(phase)) continue;
    const PhaseCost cost(catalogue_, phase, resources_);
    const PhaseCost least(catalogue_, phase, none);
    if (least.memory > leastMemory) largest = phase;
    leastMemory = std::max(leastMemory, least.memory);
    files += cost.file;
    total.memory = std::max(total.memory, cost.memory);
    total.disk = std::max(total.disk, files + cost.scratch);
    total.seconds += cost.seconds;
    total.reusable +=
        bytesOnDisk(checkpointOf(phase)) + bytesOnDisk(Draft::twinOf(catalogue_.pathOf(phase)));
  }
  if (total.memory > resources_.memory) {
    // The error rounds the figure. With a twentieth more, the rounded figure is still enough.
    requireMemory(budget_, leastMemory + leastMemory / 20,
                  "building " + largest.stored().name() + ", even from disk,");
  }
  total.reusable = std::min(total.reusable, total.disk);
  return total;
}

std::filesystem::path Builder::checkpointOf(Material phase) const {
  return catalogue_.pathOf(phase).string() + ".checkpoint";
}

bool Builder::provide(Material phase, const std::string& label, const ThreadPool& pool,
                      std::chrono::seconds betweenSaves) const {
  const bool built = writeIfMissing(catalogue_.pathOf(phase), budget_, team_,
                                    [&](Draft*) { solve(phase, label, pool, betweenSaves); });
  releaseFreedMemory();
  const ResultFile file(catalogue_, phase);
  const std::vector<std::uint32_t> own =
      Shares(file.columns().size(), team_.size()).of(team_.rank());
  const auto check = [&](std::size_t block, std::size_t) { file.checkFrames(own[block]); };
  pool.forEachRange(own.size(), 1, check, label + ": checking");
  // The checkpoint is the only other copy, so it stays until every member has read its share.
  team_.meet();
  std::error_code none;
  if (team_.leads()) std::filesystem::remove(checkpointOf(phase), none);
  return built;
}

void Builder::solve(Material phase, const std::string& label, const ThreadPool& pool,
                    std::chrono::seconds betweenSaves) const {
  const PhasePlan plan(catalogue_, phase, resources_, team_.rank());
  const Rows& rows = catalogue_.rowsOf(phase);
  const std::filesystem::path saved = checkpointOf(phase);
  Allowance allowance(plan.allowance);
  SolvedPhases solved(catalogue_, phase, plan.own, allowance,
                      fmt::format("{}.{}", saved.string(), team_.rank()), pool,
                      label + ": reading");
  WorkingBlocks blocks(phase, rows, plan.own, allowance, saved);
  std::uint64_t losses = 0;
  if (rows.size() > 0) {
    Fixpoint fixpoint(blocks, solved, pool, team_, plan.room, label,
                      catalogue_.sparseRowsOf(phase));
    sweepToTheEnd(fixpoint, betweenSaves);
    losses = fixpoint.losses();
  }
  releaseFreedMemory();
  writeResults(Draft::twinOf(catalogue_.pathOf(phase)), blocks, losses, team_, pool,
               label + ": writing");
}

}  // namespace pounce::snails::retrograde
