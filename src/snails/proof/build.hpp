// From a list of placements to a proof in a folder, a phase at a time.
#pragma once

#include <chrono>
#include <filesystem>

#include "parallel/thread_pool.hpp"
#include "snails/proof/claim.hpp"
#include "snails/proof/placement_list.hpp"

namespace pounce::snails::proof {

/// Estimates for the phases that a folder lacks. They err on the high side for the built-in list.
struct ProofCost {
  std::size_t phases = 0;
  std::uint64_t memory = 0;
  std::uint64_t disk = 0;
  double seconds = 0;
};

struct FinishedPhase {
  Material material;
  bool built = false;  ///< Otherwise it was in the folder already.
  std::size_t rows = 0;
  std::uint64_t bytes = 0;
  double seconds = 0;
};

struct ProofResult {
  Claim claim;
  std::uint64_t checksum = 0;
  std::uint64_t bytes = 0;
};

class ProofBuild {
 public:
  /// Predicts the cost, and throws `ResourceError` if it does not fit. Throws `InputError` if the
  /// folder holds another proof, or is reserved for one.
  ProofBuild(std::filesystem::path folder, const Position& start, const PlacementList& list,
             Budget budget);

  const ProofCost& cost() const { return cost_; }

  /// The file that names the proof that a folder is reserved for. A build writes it before any
  /// phase and removes it at its end, so it also guards the work of a build that was stopped.
  static std::filesystem::path reservationIn(const std::filesystem::path& folder) {
    return folder / "proof.txt.building";
  }

  /// Builds what is missing and checks the rest, once any other build in the folder has ended. A
  /// long phase saves its state now and then, so a build that is killed loses little. Throws
  /// `InputError` as the constructor does, `ResourceError`, `DamagedFileError` and `Cancelled`.
  ProofResult run(const std::function<void(const FinishedPhase&)>& onPhase = {},
                  std::chrono::seconds betweenSaves = std::chrono::minutes(3)) const;

 private:
  struct Job {
    Material material;
    std::vector<Placement> rows;
    /// A hash of these rows and those of all smaller phases, which decide the content.
    std::uint64_t recipe = 0;
  };

  std::string reservation() const;
  void refuseAnotherProof() const;
  const Job& jobOf(Material material) const;
  std::uint64_t recipeOf(const Job& job) const;
  std::uint64_t memoryFor(const Job& job) const;
  bool buildIfMissing(const Job& job, const ThreadPool& pool,
                      std::chrono::seconds betweenSaves) const;

  std::filesystem::path folder_;
  Position start_;
  Budget budget_;
  std::vector<Job> jobs_;
  ProofCost cost_;
};

/// What to tell someone who needs a proof from a folder that holds none.
std::string whyNoProof(const std::filesystem::path& folder);

}  // namespace pounce::snails::proof
