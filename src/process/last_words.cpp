#include "process/last_words.hpp"

#include <unistd.h>

#include <atomic>

namespace pounce::process {
namespace {

/// Swapped whole, so that a signal never finds it half written.
std::atomic<const std::string*> lastText = nullptr;

void sayLastWords(int signal) {
  if (const std::string* text = lastText) {
    [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, text->data(), text->size());
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

LastWords::LastWords() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_DFL) continue;
    std::signal(signal, sayLastWords);
    signals_.push_back(signal);
  }
}

LastWords::~LastWords() {
  for (const int signal : signals_) std::signal(signal, SIG_DFL);
  delete lastText.exchange(nullptr);
}

void LastWords::set(std::string text) {
  delete lastText.exchange(new std::string(std::move(text)));
}

}  // namespace pounce::process
