#include "snails/uci/session.hpp"

#include <fmt/format.h>

#include "base/decimal.hpp"
#include "pounce/errors.hpp"
#include "snails/uci/bench.hpp"
#include "snails/uci/search_queue.hpp"

namespace pounce::snails::uci {
namespace {

class Session {
 public:
  Session(Output& output, const std::string& tablesPath)
      : output_(output), defaults_{.tablesPath = tablesPath}, options_(defaults_) {}

  void run(const LineReader& read) {
    while (!quitting_ && !output_.failed()) {
      const std::optional<std::string> line = read();
      if (!line) return searches_.finish();
      handle(*line);
    }
  }

 private:
  /// As the specification asks, unknown words before a command are passed over.
  void handle(const std::string& line) {
    Tokens tokens(line);
    if (tokens.empty()) return;
    while (!tokens.empty()) {
      const std::string_view word = tokens.next();
      try {
        if (execute(word, tokens)) return;
      } catch (const InputError& error) {
        return output_.infoString(fmt::format("{} is ignored: {}", word, error.what()));
      }
    }
    output_.infoString("there is no command " + quote(Tokens(line).peek()));
  }

  /// False if the word is no command.
  bool execute(std::string_view command, const Tokens& tokens) {
    if (command == "uci") {
      identify();
    } else if (command == "isready") {
      searches_.prepare(options_);
      output_.line("readyok");
    } else if (command == "setoption") {
      options_.set(tokens);
    } else if (command == "ucinewgame") {
      ++options_.clearings;
    } else if (command == "position") {
      game_ = parsePosition(tokens);
    } else if (command == "go") {
      go(tokens);
    } else if (command == "stop") {
      searches_.stop();
    } else if (command == "ponderhit") {
      searches_.ponderHit();
    } else if (command == "bench") {
      bench(tokens);
    } else if (command == "quit") {
      quitting_ = true;
    } else {
      return command == "debug" || command == "register";
    }
    return true;
  }

  void identify() {
    output_.line("id name Pounce " POUNCE_VERSION);
    output_.line("id author the Pounce project");
    for (const std::string& declaration : defaults_.declarations()) output_.line(declaration);
    output_.line("uciok");
  }

  void go(const Tokens& tokens) {
    GoCommand request = parseGo(tokens, game_.position());
    for (const std::string& warning : request.warnings) output_.infoString("go: " + warning);
    searches_.go(game_, std::move(request), options_);
  }

  void bench(const Tokens& tokens) {
    const int depth = tokens.empty() ? defaultBenchDepth : parseInteger(tokens.rest()).value_or(0);
    if (depth < 1) throw InputError("the depth must be a whole number from 1 up");
    searches_.finish();
    const BenchResult result = runBench(depth);
    output_.line(
        fmt::format("{} nodes {} nps", result.nodes, nodesPerSecond(result.nodes, result.time)));
  }

  Output& output_;
  const UciOptions defaults_;
  UciOptions options_;
  Game game_;
  bool quitting_ = false;
  SearchQueue searches_{output_};
};

}  // namespace

void runSession(const LineReader& read, const LineWriter& write, const std::string& tablesPath) {
  Output output(write);
  Session(output, tablesPath).run(read);
  output.rethrowFailure();
}

}  // namespace pounce::snails::uci
