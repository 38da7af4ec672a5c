#include "snails/proof/build.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/resources.hpp"
#include "base/save.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "snails/proof/phase_writer.hpp"
#include "snails/proof/proof_folder.hpp"
#include "snails/proof/stored_set.hpp"

namespace pounce::snails::proof {
namespace {

using retrograde::ResultFile;

// These sizes in bytes were measured on the proof of the usual start, and rounded up.
constexpr std::uint64_t diskPerTwoWords = 3;
constexpr std::uint64_t diskPerRow = 64;
/// This covers the list and the indexes of its rows.
constexpr std::uint64_t memoryForList = 192 << 20;
constexpr std::uint64_t memoryPerSingle = 128;

}  // namespace

ProofBuild::ProofBuild(std::filesystem::path folder, const Position& start,
                       const PlacementList& list, Budget budget, retrograde::Team& team)
    : folder_(std::move(folder)),
      start_(start),
      phases_(phasesOf(start)),
      catalogue_(list, folder_ / "work"),
      budget_(std::move(budget)),
      team_(team),
      memoryBeside_(memoryForList + memoryPerSingle * list.positions.size()),
      solver_(catalogue_, budget_, team, memoryBeside_) {
  if (!team.leads()) return;
  refuseAnotherProof();
  std::vector<Material> missing;
  for (const Material phase : phases_) {
    if (isWritten(phase)) continue;
    missing.push_back(phase);
    const std::size_t rows = catalogue_.rowCountOf(phase);
    cost_.memory = std::max(cost_.memory, bytesToWrite(phase, rows, threadsOf(budget_)));
    const std::uint64_t words = catalogue_.storedRowCountOf(phase) * ColumnOrder(phase.blue).size();
    cost_.disk += words * diskPerTwoWords / 2 + rows * diskPerRow;
  }
  cost_.tables = missing.size();
  if (missing.empty()) return;
  requireMemory(budget_, cost_.memory + memoryBeside_, "this proof");
  const retrograde::Builder::Cost solving = solver_.predict(neededFor(missing));
  cost_.memory = std::max(cost_.memory + memoryBeside_, solving.memory);
  cost_.disk += solving.disk;
  cost_.seconds = solving.seconds;
  prepareFolder(folder_, cost_.disk - solving.reusable, "the proof's files");
}

ProofResult ProofBuild::run(const std::function<void(const FinishedPhase&)>& onPhase,
                            std::chrono::seconds betweenSaves) const {
  // The manifest's draft is the lock on the whole folder. A finished proof is only read, so it
  // needs no lock.
  std::optional<Draft> draft;
  if (team_.leads() && (cost_.tables > 0 || !Proof::isBuilt(folder_))) {
    draft.emplace(Manifest::pathIn(folder_), budget_);
    refuseAnotherProof();
    saveFile(reservationIn(folder_).string(), reservation());
    prepareFolder(catalogue_.folder(), 0, "the proof's files");
  }
  const ThreadPool pool(budget_);
  std::vector<Material> solved;
  Manifest manifest{start_};
  std::uint64_t bytes = 0;
  for (const Material phase : phases_) {
    const auto began = std::chrono::steady_clock::now();
    const bool isMissing = team_.sumOf(team_.leads() && !isWritten(phase) ? 1 : 0) > 0;
    for (const Material needed : isMissing ? neededFor({phase}) : std::vector<Material>()) {
      if (std::ranges::count(solved, needed) > 0) continue;
      solver_.provide(needed, needed.name(), pool, betweenSaves);
      solved.push_back(needed);
    }
    if (!team_.leads()) continue;
    if (isMissing) {
      Draft phaseDraft(phasePath(folder_, phase), budget_);
      writePhase(phaseDraft, ResultFile(catalogue_, phase), catalogue_.fingerprintOf(phase), pool);
    }
    const PhaseFile file(phasePath(folder_, phase), phase);
    if (!isMissing) file.checkAll(pool);
    manifest.phases.push_back({phase, file.checksum()});
    bytes += file.bytes();
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    if (onPhase) onPhase({phase.name(), isMissing, file.rows().size(), file.bytes(), took.count()});
  }
  if (!team_.leads()) return {};
  const StoredSet stored(std::make_shared<const ProofFolder>(folder_, manifest));
  ProofResult result =
      claimOf(start_, [&](const Position& position) { return stored.covers(position); });
  result.bytes = bytes;
  result.checksum = manifest.checksum();
  if (draft) {
    std::error_code none;
    for (const Material phase : phases_) std::filesystem::remove(catalogue_.pathOf(phase), none);
    std::filesystem::remove(catalogue_.folder(), none);
    std::filesystem::remove(reservationIn(folder_), none);
    if (result.isDraw()) draft->publish(manifest.text());
  }
  return result;
}

std::vector<Material> ProofBuild::neededFor(const std::vector<Material>& phases) const {
  std::vector<Material> needed = phases_;
  std::erase_if(needed, [&](Material smaller) {
    return std::ranges::none_of(phases, [&](Material phase) {
      return std::ranges::count(phase.withSubEndgames(), smaller) > 0;
    });
  });
  return needed;
}

bool ProofBuild::isWritten(Material phase) const {
  const std::filesystem::path path = phasePath(folder_, phase);
  std::error_code absent;
  return std::filesystem::exists(path, absent) &&
         PhaseFile(path, phase).fingerprint() == catalogue_.fingerprintOf(phase);
}

std::string ProofBuild::reservation() const {
  std::string text = start_.fen() + '\n';
  for (const Material phase : phases_) {
    text += fmt::format("{} {:016x}\n", phase.name(), catalogue_.fingerprintOf(phase));
  }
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
  const auto isAnother = [&](Material phase) {
    return std::filesystem::exists(phasePath(folder_, phase)) && !isWritten(phase);
  };
  if (Manifest::read(folder_).start != start_ || std::ranges::any_of(phases_, isAnother)) {
    refuse("a proof");
  }
}

bool buildProof(const ProofOptions& options, retrograde::Team& team) {
  const auto list = [&] {
    if (options.allPlacements) return PlacementList::complete(phasesOf(options.start));
    return options.placements ? PlacementList::read(*options.placements) : PlacementList::shipped();
  };
  const ProofBuild build(options.folder, options.start, list(), options.budget, team);
  if (options.onStart) options.onStart(build.cost());
  const ProofResult result = build.run(options.onPhase);
  if (options.onEnd) options.onEnd(result);
  return result.isDraw();
}

}  // namespace pounce::snails::proof
