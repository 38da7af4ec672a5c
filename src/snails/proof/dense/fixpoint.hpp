// Solves a phase: from all its legal positions, strikes out those that the defender loses when
// every placement without a row counts as lost. What is left is the greatest safe set within those
// rows, which does not depend on the order of the work or on the number of threads.
#pragma once

#include <functional>
#include <memory>

#include "parallel/thread_pool.hpp"
#include "snails/proof/dense/phase.hpp"

namespace pounce::snails::proof {

/// Gives a finished phase that captures lead to, or null if it has no rows. It is let go as soon
/// as it has been used.
using FinishedPhases = std::function<std::shared_ptr<const Phase>(Material)>;

/// The finished phases that solving one holds at a time, in the order that it asks for them.
std::vector<std::vector<Material>> phasesNeededBy(Material material);

/// What `finishPhase` takes beside the phases.
std::uint64_t bytesToSweep(Material material, std::size_t rows);

/// Fills the phase with its legal positions, less those that the attacker wins by a capture.
void startPhase(Phase& phase, const FinishedPhases& finished, const ThreadPool& pool);

/// Sweeps over a started phase until nothing changes. It may be taken up again from any earlier
/// state, such as one that was saved from `afterSweep`.
void finishPhase(Phase& phase, const FinishedPhases& finished, const ThreadPool& pool,
                 const std::function<void()>& afterSweep = {});

}  // namespace pounce::snails::proof
