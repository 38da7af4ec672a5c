// One engine, spoken to over UCI and trusted in nothing.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>

#include "pounce/snails.hpp"
#include "process/child.hpp"
#include "snails/match/clocks.hpp"
#include "snails/match/plan.hpp"

namespace pounce::snails::match {

enum class Fault { time, hang, crash, illegalMove };
inline constexpr std::array allFaults{Fault::time, Fault::hang, Fault::crash, Fault::illegalMove};

/// The message says what the engine did: "exited with code 1".
class Forfeit : public std::runtime_error {
 public:
  Forfeit(Fault fault, const std::string& deed) : std::runtime_error(deed), fault_(fault) {}
  Fault fault() const { return fault_; }

 private:
  Fault fault_;
};

class Player {
 public:
  struct Reply {
    Move move;
    Duration spent;
  };

  /// Starts the engine. Throws `InputError` if it does not speak UCI, lacks an option that is to
  /// be set, or cannot play this game.
  Player(Entrant entrant, const Pace& pace);

  /// As the engine gives it, made printable.
  const std::string& name() const { return name_; }

  /// Both throw `Forfeit`. The engine is then killed, and the next game starts it afresh.
  void beginGame();
  Reply move(const Game& game, const std::string& goCommand, Duration allowance);

  /// Gives it a moment to end by itself.
  void quit();

 private:
  /// Each option's whole line, by its name in lower case.
  using Offers = std::map<std::string, std::string>;

  void start();
  Offers greet();
  void configure(const Offers& offers);
  void chooseVariant(const Offers& offers);
  /// Reads up to a line that begins with `keyword`. False if the deadline comes first.
  bool await(std::string_view keyword, process::Deadline deadline,
             const std::function<void(const std::string&)>& onLine = {});
  void ask(std::string_view question, std::string_view answer,
           const std::function<void(const std::string&)>& onLine = {});
  [[noreturn]] void forfeit(Fault fault, const std::string& deed);
  [[noreturn]] void refuse(const std::string& cause) const;

  Entrant entrant_;
  Milliseconds patience_;
  std::string name_;
  std::optional<process::Child> child_;
};

}  // namespace pounce::snails::match
