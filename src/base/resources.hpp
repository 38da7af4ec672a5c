// The memory and threads that a `Budget` allows on this machine.
#pragma once

#include <cstdint>
#include <string_view>

#include "pounce/budget.hpp"

namespace pounce {

/// Physical memory, or less if a container or a resource limit allows less.
std::uint64_t machineMemory();

std::uint64_t memoryOf(const Budget& budget);
int threadsOf(const Budget& budget);

/// Throws `Cancelled` after a stop request, and otherwise passes the progress on.
void checkpoint(const Budget& budget, const Progress& progress);

}  // namespace pounce
