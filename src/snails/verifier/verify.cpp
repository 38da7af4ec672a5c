// A second, plain reading of a proof, which shares only the rules of the game with its builder.
#include <algorithm>

#include "base/resources.hpp"
#include "parallel/thread_pool.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "snails/verifier/checks.hpp"

namespace pounce::snails::verifier {
namespace {

/// Checking a position means unpacking the rows that the defender can move to. That costs as much
/// as checking many positions, so several samples share a row.
constexpr std::uint64_t samplesPerRow = 100;

/// Runs the tasks, which unpack rows as they go, and adds up what they return. Between batches it
/// forgets the rows that were read, if they take half of the budget.
std::uint64_t sumOver(StoredProof& proof, std::size_t tasks, std::size_t tasksPerThread,
                      const std::string& stage, const ThreadPool& pool,
                      const std::function<std::uint64_t(std::size_t)>& task) {
  std::atomic<std::uint64_t> sum = 0;
  const std::size_t batch = tasksPerThread * pool.size();
  for (std::size_t first = 0; first < tasks; first += batch) {
    checkpoint(pool.budget(), {stage, first, tasks});
    pool.forEachRange(std::min(batch, tasks - first), 1,
                      [&](std::size_t index, std::size_t) { sum += task(first + index); });
    std::uint64_t kept = 0;
    for (const auto& [name, phase] : proof.phases) kept += phase.bytesKept();
    if (kept < memoryOf(pool.budget()) / 2) continue;
    for (auto& [name, phase] : proof.phases) phase.forget();
  }
  return sum;
}

std::uint64_t checkAll(StoredProof& proof, const ThreadPool& pool) {
  std::uint64_t checked = 0;
  for (const auto& entry : proof.phases) {
    const StoredPhase& phase = entry.second;
    checked += sumOver(proof, phase.rows().size(), 4 + 300'000 / (phase.columns().size() + 1000),
                       "Checking " + phase.name(), pool,
                       [&](std::size_t row) { return checkRow(proof, phase, row); });
  }
  return checked;
}

/// The phases take turns, so that the small ones are not drowned by the largest.
std::uint64_t checkSome(StoredProof& proof, std::uint64_t samples, std::uint64_t seed,
                        const ThreadPool& pool) {
  std::vector<const StoredPhase*> phases;
  for (const auto& [name, phase] : proof.phases) {
    if (!phase.rows().empty()) phases.push_back(&phase);
  }
  const auto checkShare = [&](std::size_t share) {
    Random random(seed, share);
    const std::uint64_t wanted = std::min(samplesPerRow, samples - share * samplesPerRow);
    std::uint64_t checked = 0;
    // A row may cover almost nothing, so other rows and phases are tried. The loop ends, because at
    // least the start is covered.
    for (std::size_t attempt = 0; checked < wanted; ++attempt) {
      const StoredPhase& phase = *phases[(share + attempt / 4) % phases.size()];
      checked +=
          checkSamples(proof, phase, random.below(phase.rows().size()), wanted - checked, random);
    }
    return checked;
  };
  return sumOver(proof, (samples - 1) / samplesPerRow + 1, 4, "Sampling", pool, checkShare);
}

}  // namespace

}  // namespace pounce::snails::verifier

namespace pounce::snails {

ProofCheck verifyProof(const std::filesystem::path& folder, const ProofCheckOptions& options) {
  using namespace verifier;
  if (options.samples == 0U) throw InputError("a sample must have at least 1 position");
  const ThreadPool pool(options.budget);
  ProofCheck result{.isComplete = !options.samples};
  try {
    StoredProof proof(folder);
    result.start = proof.start;
    result.checksum = proof.checksum;
    checkStart(proof);
    if (!options.samples) {
      result.checked = checkAll(proof, pool);
      return result;
    }
    for (const auto& entry : proof.phases) {
      const StoredPhase& phase = entry.second;
      pool.forEachRange(
          phase.rows().size(), 1, [&](std::size_t row, std::size_t) { phase.unpack(row); },
          "Reading " + phase.name());
    }
    result.checked = checkSome(proof, *options.samples, options.seed, pool);
  } catch (const DamagedFileError& damage) {
    result.fault = damage.what();
  } catch (const Refuted& refutation) {
    result.fault = refutation.what();
  }
  return result;
}

}  // namespace pounce::snails
