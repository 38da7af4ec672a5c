// Drives one engine over UCI, and checks everything that it answers.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

#include "pounce/errors.hpp"
#include "pounce/snails.hpp"
#include "process/child.hpp"
#include "snails/match/clocks.hpp"
#include "snails/match/config.hpp"

namespace pounce::snails::match {

enum class ForfeitReason { time, hang, crash, illegalMove };
inline constexpr std::array allForfeitReasons{ForfeitReason::time, ForfeitReason::hang,
                                              ForfeitReason::crash, ForfeitReason::illegalMove};

/// The message says what the engine did: "exited with code 1".
class Forfeit : public std::runtime_error {
 public:
  Forfeit(ForfeitReason reason, const std::string& details)
      : std::runtime_error(details), reason_(reason) {}
  ForfeitReason reason() const { return reason_; }

 private:
  ForfeitReason reason_;
};

/// The engine said "info string error: MESSAGE". That is a fault of its settings or files, which
/// says nothing of its strength, so no game is forfeited for it.
class Declined : public ResourceError {
 public:
  using ResourceError::ResourceError;
};

class UciEngine {
 public:
  struct Reply {
    Move move;
    Duration spent;
  };

  /// Starts the engine. Throws `InputError` if it does not speak UCI, lacks an option that is to be
  /// set, or cannot play this game. Throws `Declined` if it reports an error.
  UciEngine(EngineConfig config, const TimeControl& timeControl);

  /// The name that the engine gives itself, made printable.
  const std::string& name() const { return name_; }

  /// Both throw `Forfeit` and `Declined`. After a forfeit the engine is killed, and the next game
  /// starts it afresh.
  void beginGame();
  Reply move(const Game& game, const std::string& goCommand, Duration allowance);

  /// Sends `quit`, and gives the engine a moment to exit before it is killed.
  void quit();

 private:
  /// Each option's whole line, by its name in lower case.
  using OptionLines = std::map<std::string, std::string>;

  void start();
  OptionLines handshake();
  void configure(const OptionLines& offered);
  void chooseVariant(const OptionLines& offered);
  /// Reads up to a line that begins with `keyword`. False if the deadline comes first.
  bool await(std::string_view keyword, process::Deadline deadline,
             const std::function<void(const std::string&)>& onLine = {});
  void ask(std::string_view question, std::string_view answer,
           const std::function<void(const std::string&)>& onLine = {});
  [[noreturn]] void forfeit(ForfeitReason reason, const std::string& details);
  [[noreturn]] void refuse(const std::string& cause) const;

  EngineConfig config_;
  Milliseconds responseTimeout_;
  Milliseconds graceAfterStop_;
  std::string name_;
  std::optional<process::Child> child_;
};

}  // namespace pounce::snails::match
