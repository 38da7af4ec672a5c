#include "snails/proof/build.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/resources.hpp"
#include "base/save.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "snails/proof/dense/fixpoint.hpp"
#include "snails/proof/proof_folder.hpp"

namespace pounce::snails::proof {
namespace {

using Stopwatch = std::chrono::steady_clock;

// Measured on the start's proof, and rounded up.
constexpr double secondsPerWord = 4e-7;
constexpr std::uint64_t diskPerTwoWords = 3;
constexpr std::uint64_t diskPerRow = 64;
/// The lists of rows, and the buffers for reading and writing.
constexpr std::uint64_t memoryBeside = 192 << 20;

/// Whether the file is a phase that was made by this recipe.
bool follows(const std::filesystem::path& path, Material material, std::uint64_t recipe) {
  std::error_code absent;
  return std::filesystem::exists(path, absent) && PhaseFile(path, material).recipe() == recipe;
}

}  // namespace

ProofBuild::ProofBuild(std::filesystem::path folder, const Position& start,
                       const PlacementList& list, Budget budget)
    : folder_(std::move(folder)), start_(start), budget_(std::move(budget)) {
  for (const Material material : phasesOf(start)) {
    Job job{material, list.rowsOf(material)};
    job.recipe = recipeOf(job);
    jobs_.push_back(job);
    if (follows(phasePath(folder_, material), material, job.recipe)) continue;
    const std::uint64_t words = job.rows.size() * Columns::of(material.blue).count();
    ++cost_.phases;
    cost_.memory = std::max(cost_.memory, memoryFor(job));
    cost_.disk += words * diskPerTwoWords / 2 + job.rows.size() * diskPerRow;
    cost_.seconds += static_cast<double>(words) * secondsPerWord / threadsOf(budget_);
  }
  refuseAnotherProof();
  requireMemory(budget_, cost_.memory, "this proof");
  if (cost_.phases > 0) prepareFolder(folder_, cost_.disk, "the proof's files");
}

ProofResult ProofBuild::run(const std::function<void(const FinishedPhase&)>& onPhase,
                            std::chrono::seconds betweenSaves) const {
  // The manifest's draft is the lock on the whole folder. A finished proof is only read.
  std::optional<Draft> draft;
  if (cost_.phases > 0 || !Proof::isBuilt(folder_)) {
    draft.emplace(Manifest::pathIn(folder_), budget_);
    refuseAnotherProof();
    saveFile(reservationIn(folder_).string(), reservation());
  }
  const ThreadPool pool(budget_);
  Manifest manifest{start_};
  std::uint64_t bytes = 0;
  for (const Job& job : jobs_) {
    const Stopwatch::time_point began = Stopwatch::now();
    const bool built = buildIfMissing(job, pool, betweenSaves);
    const PhaseFile file(phasePath(folder_, job.material), job.material);
    if (!built) file.checkAll(pool);
    manifest.phases.push_back({job.material, file.checksum()});
    bytes += file.bytes();
    const std::chrono::duration<double> took = Stopwatch::now() - began;
    if (onPhase) onPhase({job.material, built, job.rows.size(), file.bytes(), took.count()});
  }
  const Claim claim = Claim::of(start_, ProofFolder(folder_, manifest).covers());
  if (draft) {
    std::error_code none;
    std::filesystem::remove(reservationIn(folder_), none);
    if (claim.isDraw()) draft->publish(manifest.text());
  }
  return {claim, manifest.checksum(), bytes};
}

std::string ProofBuild::reservation() const {
  std::string text = start_.fen() + '\n';
  for (const Job& job : jobs_) text += fmt::format("{} {:016x}\n", job.material.name(), job.recipe);
  return text;
}

void ProofBuild::refuseAnotherProof() const {
  const auto refuse = [&](std::string_view proof) {
    throw InputError(
        fmt::format("{} holds {} of another start or list; choose another folder or delete it",
                    printable(folder_.string()), proof));
  };
  std::ostringstream reserved;
  if (reserved << std::ifstream(reservationIn(folder_)).rdbuf() &&
      reserved.str() != reservation()) {
    refuse("an unfinished proof");
  }
  if (!Proof::isBuilt(folder_)) return;
  const auto isAnother = [&](const Job& job) {
    const std::filesystem::path path = phasePath(folder_, job.material);
    return std::filesystem::exists(path) && !follows(path, job.material, job.recipe);
  };
  if (Manifest::read(folder_).start != start_ || std::ranges::any_of(jobs_, isAnother)) {
    refuse("a proof");
  }
}

const ProofBuild::Job& ProofBuild::jobOf(Material material) const {
  return *std::ranges::find(jobs_, material, &Job::material);
}

std::uint64_t ProofBuild::recipeOf(const Job& job) const {
  std::vector<std::uint64_t> words;
  for (const Placement& row : job.rows) {
    words.insert(words.end(), {row.snail.bit(), row.rabbits, row.cats});
  }
  for (const Material smaller : job.material.withSubEndgames()) {
    if (smaller != job.material) words.push_back(jobOf(smaller).recipe);
  }
  return XXH3_64bits(words.data(), words.size() * sizeof(std::uint64_t));
}

std::uint64_t ProofBuild::memoryFor(const Job& job) const {
  std::uint64_t mostBeside = 0;
  const std::vector<std::vector<Material>> stages = phasesNeededBy(job.material);
  for (const std::vector<Material>& together : stages) {
    std::uint64_t bytes =
        &together == &stages.back() ? bytesToSweep(job.material, job.rows.size()) : 0;
    for (const Material other : together) bytes += Phase::bytesFor(other, jobOf(other).rows.size());
    mostBeside = std::max(mostBeside, bytes);
  }
  return Phase::bytesFor(job.material, job.rows.size()) + (job.rows.empty() ? 0 : mostBeside) +
         memoryBeside;
}

bool ProofBuild::buildIfMissing(const Job& job, const ThreadPool& pool,
                                std::chrono::seconds betweenSaves) const {
  const std::filesystem::path path = phasePath(folder_, job.material);
  if (follows(path, job.material, job.recipe)) return false;
  Draft draft(path, budget_);

  const FinishedPhases finished = [&](Material material) -> std::shared_ptr<const Phase> {
    if (job.rows.empty()) return nullptr;
    return PhaseFile(phasePath(folder_, material), material).load(pool);
  };
  const std::filesystem::path saved = path.string() + ".checkpoint";
  std::unique_ptr<Phase> phase;
  Stopwatch::time_point lastSave = Stopwatch::now();
  if (follows(saved, job.material, job.recipe)) {
    phase = PhaseFile(saved, job.material).load(pool);
  } else {
    phase = std::make_unique<Phase>(job.material, job.rows);
    startPhase(*phase, finished, pool);
  }
  finishPhase(*phase, finished, pool, [&] {
    if (Stopwatch::now() - lastSave < betweenSaves) return;
    Draft state(saved, budget_);
    writePhase(state, *phase, job.recipe, pool);
    lastSave = Stopwatch::now();
  });
  writePhase(draft, *phase, job.recipe, pool);
  std::error_code none;
  std::filesystem::remove(saved, none);
  return true;
}

std::string whyNoProof(const std::filesystem::path& folder) {
  return printable(folder.string()) +
         " holds no proof; make one with \"pounce snails proof build\"" +
         (folder == Proof::defaultFolder() ? "" : " and --dir");
}

}  // namespace pounce::snails::proof
