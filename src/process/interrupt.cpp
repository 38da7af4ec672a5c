#include "process/interrupt.hpp"

#include <array>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <mutex>

namespace pounce::process {
namespace {

constexpr std::array guardedSignals{SIGINT, SIGTERM, SIGHUP};

std::atomic<int> caughtSignal = 0;
int guardCount = 0;
std::array<struct sigaction, guardedSignals.size()> earlierActions;

void rememberSignal(int signal) { caughtSignal = signal; }

}  // namespace

InterruptGuard::InterruptGuard() {
  if (guardCount++ > 0) return;
  struct sigaction action {};
  action.sa_handler = rememberSignal;
  action.sa_flags = SA_RESTART;
  for (std::size_t i = 0; i < guardedSignals.size(); ++i) {
    sigaction(guardedSignals[i], nullptr, &earlierActions[i]);
    if (earlierActions[i].sa_handler != SIG_IGN) sigaction(guardedSignals[i], &action, nullptr);
  }
}

InterruptGuard::~InterruptGuard() {
  if (--guardCount > 0) return;
  for (std::size_t i = 0; i < guardedSignals.size(); ++i) {
    sigaction(guardedSignals[i], &earlierActions[i], nullptr);
  }
  if (const int signal = caughtSignal.exchange(0)) std::raise(signal);
}

bool interrupted() { return caughtSignal != 0; }

void throwIfInterrupted() {
  if (interrupted()) throw Interrupted();
}

InterruptWatch::InterruptWatch()
    : watcher_([this](const std::stop_token& done) {
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any sleep;
        while (!done.stop_requested() && !interrupted()) {
          sleep.wait_for(lock, done, std::chrono::milliseconds(20), interrupted);
        }
        if (interrupted()) source_.request_stop();
      }) {}

}  // namespace pounce::process
