#include "bindings/work.hpp"

#include <unistd.h>

#include <chrono>
#include <future>
#include <list>

namespace pounce::python {
namespace {

constexpr std::chrono::milliseconds pollInterval(20);

struct Job {
  std::stop_source stop;
  std::shared_future<void> done;
  pid_t process = getpid();  ///< A forked child inherits the jobs, but none of their threads.
};

/// The work in progress, guarded by the GIL. The list is never destroyed, since threads parked by
/// `retakeGil` still refer to its items.
std::list<Job>& jobs() {
  static auto* const running = new std::list<Job>;
  return *running;
}

/// Once the interpreter is shutting down, Python before 3.14 ends a daemon thread that asks for the
/// GIL by unwinding it. That would run destructors without the GIL, or abort in a `noexcept`
/// function, so the thread is parked as later versions do.
void retakeGil(PyThreadState* state) noexcept {
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    while (true) pause();
  }
}

}  // namespace

void runWithoutGil(const std::function<void()>& work) {
  std::exception_ptr failure;
  PyThreadState* const state = PyEval_SaveThread();
  try {
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  retakeGil(state);
  if (failure) std::rethrow_exception(failure);
}

void runOnWorker(const std::function<void(std::stop_token)>& work) {
  Job job;
  job.done = std::async(std::launch::async, std::cref(work), job.stop.get_token());
  const auto entry = jobs().insert(jobs().end(), job);
  bool interrupted = false;
  while (briefly([&] { return job.done.wait_for(pollInterval); }) != std::future_status::ready) {
    if (interrupted || PyErr_CheckSignals() == 0) continue;
    interrupted = true;
    job.stop.request_stop();
  }
  jobs().erase(entry);
  if (interrupted) throw nb::python_error();
  job.done.get();
}

void stopWorkAtExit() {
  Py_AtExit([] {
    for (Job& job : jobs()) {
      if (job.process != getpid()) continue;
      job.stop.request_stop();
      job.done.wait();
    }
  });
}

Budget budgetOf(Threads threads, Memory memory) {
  const std::optional<int> count = threads.read("threads");
  const std::optional<std::uint64_t> bytes = memory.read("memory");
  if (bytes == 0U) throw InputError("memory is 0, and must be at least 1");
  return {.threads = count.value_or(0), .memory = bytes.value_or(0)};
}

std::unique_lock<std::timed_mutex> awaitTurn(std::timed_mutex& mutex, const Budget& budget) {
  while (!mutex.try_lock_for(pollInterval)) throwIfStopped(budget);
  return {mutex, std::adopt_lock};
}

}  // namespace pounce::python
