// Builds a proof in a folder from a list of placements. The retrograde solver solves each phase
// into a working file, from which the proof's own file is written.
#pragma once

#include <chrono>
#include <filesystem>

#include "snails/proof/claim.hpp"
#include "snails/proof/list_catalogue.hpp"
#include "snails/retrograde/builder.hpp"

namespace pounce::snails::proof {

/// All members of a team make the same calls, and only the leader gets the cost and the result.
class ProofBuild {
 public:
  /// Predicts the cost, and throws `ResourceError` if it does not fit. Throws `InputError` if the
  /// folder holds another proof, or is reserved for one.
  ProofBuild(std::filesystem::path folder, const Position& start, const PlacementList& list,
             Budget budget, retrograde::Team& team = retrograde::Team::alone());

  const BuildCost& cost() const { return cost_; }

  /// The file that names the proof that a folder is reserved for. A build writes it before any
  /// phase and removes it at its end, so it also guards the work of a build that was stopped.
  static std::filesystem::path reservationIn(const std::filesystem::path& folder) {
    return folder / "proof.txt.building";
  }

  /// Builds what is missing and checks the rest, once any other build in the folder has ended. A
  /// long phase saves its state now and then, so a build that is killed loses little. Throws
  /// `InputError` as the constructor does, `ResourceError`, `DamagedFileError` and `Cancelled`.
  ProofResult run(const std::function<void(const FinishedPhase&)>& onPhase = {},
                  std::chrono::seconds betweenSaves = retrograde::usualTimeBetweenSaves) const;

 private:
  /// These phases and their sub-endgames, each after those that it needs.
  std::vector<Material> neededFor(const std::vector<Material>& phases) const;
  bool isWritten(Material phase) const;
  std::string reservation() const;
  void refuseAnotherProof() const;

  std::filesystem::path folder_;
  Position start_;
  std::vector<Material> phases_;
  ListCatalogue catalogue_;
  Budget budget_;
  retrograde::Team& team_;
  std::uint64_t memoryBeside_;  ///< The bytes that the list takes, beside the solver's memory.
  retrograde::Builder solver_;
  BuildCost cost_;
};

/// Does the work of `snails::buildProof` as one member of a team.
bool buildProof(const ProofOptions& options, retrograde::Team& team);

}  // namespace pounce::snails::proof
