// How many threads a rank runs, and on which cores.
#pragma once

#include <string>

#include "pounce/budget.hpp"

namespace pounce::mpi {

/// Fills in what the budget leaves open: the ranks on a machine share what one process would take.
///
/// Unless it is told otherwise, `mpirun` binds a rank to one core or one socket. A rank with more
/// threads than that moves to all the cores that `mpirun` itself may use. Call this before any
/// thread is started.
void shareMachine(Budget& budget, int ranks);

/// What rank 0 tells of its threads before the work begins.
std::string threadsText(const Budget& budget);

}  // namespace pounce::mpi
