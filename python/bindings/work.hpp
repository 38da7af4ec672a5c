// Runs work so that other Python threads can run and Ctrl-C can stop it. The work must not touch
// any Python object.
#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <stop_token>
#include <type_traits>

#include "bindings/convert.hpp"
#include "pounce/budget.hpp"

namespace pounce::python {

void runWithoutGil(const std::function<void()>& work);
void runOnWorker(const std::function<void(std::stop_token)>& work);

/// Registers an exit hook that stops the work of daemon threads before static objects are
/// destroyed.
void stopWorkAtExit();

/// For work that ends within moments: it stays on the caller's thread.
template <class Work>
auto briefly(Work work) {
  std::optional<std::invoke_result_t<Work>> result;
  runWithoutGil([&] { result.emplace(work()); });
  return std::move(*result);
}

/// For work of any length. It gets a thread of its own, since Python's signal handlers run only on
/// the main one. If a handler raises, the work is stopped and awaited, and then the exception
/// propagates.
template <class Work>
auto interruptibly(Budget budget, Work work) {
  std::optional<std::invoke_result_t<Work, const Budget&>> result;
  runOnWorker([&](std::stop_token stop) {
    budget.stop = std::move(stop);
    result.emplace(work(budget));
  });
  return std::move(*result);
}

using Threads = Arg<std::optional<Within<1>>>;
using Memory = Arg<std::optional<std::uint64_t>>;
Budget budgetOf(Threads threads, Memory memory);

inline void throwIfStopped(const Budget& budget) {
  if (budget.stop.stop_requested()) throw Cancelled();
}

/// Locks an object that serves one thread at a time, or throws `Cancelled` after a stop request.
/// The GIL must not be held.
std::unique_lock<std::timed_mutex> awaitTurn(std::timed_mutex& mutex, const Budget& budget);

}  // namespace pounce::python
