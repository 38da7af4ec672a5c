// What to print if a signal ends the program while it waits for a person.
#pragma once

#include <csignal>
#include <string>
#include <vector>

namespace pounce::process {

/// While an instance exists, SIGINT, SIGTERM and SIGHUP write its text to standard output and then
/// end the program as usual. The program must have one thread, and one instance at a time.
class SignalMessage {
 public:
  SignalMessage();
  SignalMessage(const SignalMessage&) = delete;
  SignalMessage& operator=(const SignalMessage&) = delete;
  ~SignalMessage();

  void set(std::string text);

 private:
  std::vector<int> signals_;  ///< The signals that it handles. An ignored signal stays ignored.
};

}  // namespace pounce::process
