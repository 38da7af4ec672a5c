#include "mpi/cores.hpp"

#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <thread>

#include "base/resources.hpp"
#include "base/text.hpp"

namespace pounce::mpi {
namespace {

constexpr pid_t thisProcess = 0;

/// The cores on which the process may run. The set is empty if the system call fails.
cpu_set_t coresOf(pid_t process) {
  cpu_set_t cores{};
  sched_getaffinity(process, sizeof cores, &cores);
  return cores;
}

int countOf(const cpu_set_t& cores) { return CPU_COUNT(&cores); }

/// Whether `mpirun` started this rank with no binding options, which it would pass on in the
/// environment. Any other binding, such as Slurm's, marks out the cores that the job was given, so
/// it must be kept.
bool isBoundByDefault() {
  const auto option = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string(value != nullptr ? value : "");
  };
  return !option("OMPI_COMM_WORLD_SIZE").empty() &&
         option("OMPI_MCA_hwloc_base_binding_policy").empty() &&
         option("OMPI_MCA_hwloc_base_cpu_list").empty() &&
         option("OMPI_MCA_hwloc_base_cpu_set").empty() &&
         option("OMPI_MCA_orte_rankfile").empty() &&
         option("OMPI_MCA_rmaps_base_mapping_policy").find('=') == std::string::npos;  // "PE=4"
}

}  // namespace

void shareMachine(Budget& budget, int ranks) {
  const bool mayMove = isBoundByDefault();
  const cpu_set_t launchers = coresOf(getppid());
  const int own = countOf(coresOf(thisProcess));
  const int cores = mayMove ? std::max(own, countOf(launchers))
                            : static_cast<int>(std::thread::hardware_concurrency());
  const int share = std::max(1, cores / ranks);
  if (mayMove && own < std::min(budget.threads > 0 ? budget.threads : share, cores)) {
    sched_setaffinity(thisProcess, sizeof launchers, &launchers);
  }
  if (budget.threads == 0) budget.threads = std::min(share, threadsOf(budget));
  if (budget.memory == 0) budget.memory = memoryOf(budget) / ranks;
}

std::string threadsText(const Budget& budget) {
  const int cores = threadsOf({});
  if (budget.threads <= cores) return "Rank 0 has " + counted(budget.threads, "thread") + '.';
  return fmt::format(
      "Rank 0 may use only {}, and not {}. Lower --threads, or give it more, as with \"mpirun "
      "--bind-to none\".",
      counted(cores, "core"), budget.threads);
}

}  // namespace pounce::mpi
