// How many threads a rank runs, and on which cores.
#pragma once

#include <string>

#include "pounce/budget.hpp"

namespace pounce::mpi {

/// Sets the budget's threads and memory where they are 0. The `ranks` on this machine divide among
/// them what a single process would use.
///
/// Unless it is told otherwise, `mpirun` binds a rank to one core or one socket. A rank with more
/// threads than that moves to all the cores that `mpirun` itself may use. Call this before any
/// thread is started.
void shareMachine(Budget& budget, int ranks);

/// The note that rank 0 prints about its threads before the work begins.
std::string threadsText(const Budget& budget);

}  // namespace pounce::mpi
