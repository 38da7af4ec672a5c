// Solves phases and writes their result files, in memory or from disk, alone or as one of a team.
#pragma once

#include <chrono>

#include "base/files.hpp"
#include "parallel/thread_pool.hpp"
#include "snails/retrograde/plan.hpp"
#include "snails/retrograde/team.hpp"

namespace pounce::snails::retrograde {

inline constexpr std::chrono::seconds usualTimeBetweenSaves{30};

/// Waits for any other build of the file. If the file is then still missing, calls `write` on every
/// member of the team and publishes the draft. Only the leader is given a draft, and the others get
/// null. Returns whether it wrote the file.
bool writeIfMissing(const std::filesystem::path& path, const Budget& budget, Team& team,
                    const std::function<void(Draft*)>& write);

/// All members of the team make the same calls and see the same folder. Each has the budget to
/// itself. The catalogue and the team must outlive this.
class Builder {
 public:
  /// Upper estimates.
  struct Cost {
    std::uint64_t memory = 0;    ///< For the member that needs most.
    std::uint64_t disk = 0;      ///< At the peak.
    std::uint64_t reusable = 0;  ///< The part of `disk` that a stopped build holds.
    double seconds = 0;
  };

  /// The caller keeps `reserved` bytes of the budget for itself, and the costs include them.
  Builder(const Catalogue& catalogue, Budget budget, Team& team, std::uint64_t reserved = 0);

  /// Predicts the cost of the phases that are not solved yet. Throws `ResourceError` if memory
  /// would run out.
  Cost predict(const std::vector<Material>& phases) const;

  /// Solves the phase unless its file is there, and checks the file. The phase's sub-endgames must
  /// be solved already. It resumes from the checkpoint if there is one, and returns whether it
  /// wrote the file. Throws `ResourceError`, `DamagedFileError` and `Cancelled`.
  bool provide(Material phase, const std::string& label, const ThreadPool& pool,
               std::chrono::seconds betweenSaves) const;

  const Budget& budget() const { return budget_; }

 private:
  void solve(Material phase, const std::string& label, const ThreadPool& pool,
             std::chrono::seconds betweenSaves) const;
  std::filesystem::path checkpointOf(Material phase) const;

  const Catalogue& catalogue_;
  Budget budget_;
  Team& team_;
  Resources resources_;
};

}  // namespace pounce::snails::retrograde
