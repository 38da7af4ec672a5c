// Ctrl-C as an exception, so that destructors end child processes and remove temporary files.
#pragma once

#include <stdexcept>
#include <stop_token>
#include <thread>

namespace pounce::process {

class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

/// While a guard exists, SIGINT, SIGTERM and SIGHUP make every wait for a `Child`, on every thread,
/// throw `Interrupted`. The guard's destructor then ends the program as the signal would have. So
/// declare it before anything that needs cleaning up, and flush output before it is destroyed.
///
/// Guards may nest on one thread; the outermost decides. A signal that was ignored stays ignored.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();
};

/// Long work that does not wait for a `Child` should poll one of these.
bool interrupted();
void throwIfInterrupted();

/// Turns an interrupt into a stop request, for work that takes a `std::stop_token`. An
/// `InterruptGuard` must be alive too.
class InterruptWatch {
 public:
  InterruptWatch();
  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::jthread watcher_;  ///< A signal handler may not request a stop itself.
};

}  // namespace pounce::process
