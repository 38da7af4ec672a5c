// Ctrl-C as an exception, so that destructors end child processes and remove temporary files.
#pragma once

#include <stdexcept>

namespace pounce::process {

class Interrupted : public std::runtime_error {
 public:
  Interrupted() : std::runtime_error("interrupted") {}
};

/// While one lives, SIGINT, SIGTERM and SIGHUP make every wait for a `Child`, on every thread,
/// throw `Interrupted`. Its destructor then ends the program as the signal would have, so declare
/// it before all that needs cleaning up, and flush any output before it goes.
///
/// Guards may nest on one thread; the outermost decides. A signal that was ignored stays ignored.
class InterruptGuard {
 public:
  InterruptGuard();
  InterruptGuard(const InterruptGuard&) = delete;
  InterruptGuard& operator=(const InterruptGuard&) = delete;
  ~InterruptGuard();
};

/// For long work between waits.
bool interrupted();
void throwIfInterrupted();

}  // namespace pounce::process
