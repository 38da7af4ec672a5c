#include "snails/match/match.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/text.hpp"
#include "cli/output.hpp"
#include "cli/snails/engine/commands.hpp"
#include "cli/snails/engine/match_options.hpp"
#include "process/interrupt.hpp"
#include "report/engine/match.hpp"

namespace pounce::cli {
namespace {

/// Adds games to the end of a file, so that neither earlier matches nor this one's finished games
/// are ever lost.
class MatchArchive {
 public:
  explicit MatchArchive(const std::string& path)
      : path_(path), file_(std::fopen(path.c_str(), "ae"), &std::fclose) {
    if (!file_) throw InputError(failure());
  }

  void add(const snails::match::GameRecord& record) {
    const std::string line = report::matchGameJsonText(record) + '\n';
    if (std::fputs(line.c_str(), file_.get()) < 0 || std::fflush(file_.get()) != 0) {
      throw ResourceError(failure());
    }
  }

 private:
  std::string failure() const {
    return fmt::format("cannot save games to \"{}\": {}", printable(path_), std::strerror(errno));
  }

  std::string path_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

class MatchReporter {
 public:
  explicit MatchReporter(const Arguments& arguments)
      : test_(sprtOf(arguments)), json_(arguments.has("--json")) {
    if (const std::optional<std::string> path = arguments.text("--save")) archive_.emplace(*path);
  }

  /// Records a pair of games. Returns false once the sequential test is decided, or the games only
  /// repeat earlier ones.
  bool count(const snails::match::GamePair& pair) {
    standings_.add(pair);
    for (const snails::match::GameRecord& record : pair) {
      if (record.forfeit) note(report::forfeitText(record));
      if (archive_) archive_->add(record);
    }
    if (std::chrono::steady_clock::now() >= nextNote_) {
      note(report::standingsLine(standings_, test_));
      nextNote_ = process::after(noteInterval);
    }
    if (test_ && standings_.repeatedPairsInARow == mostRepeatsInARow) {
      note("The games only repeat, so the test ends; more --random-moves would give new ones.");
      return false;
    }
    return !test_ || test_->decision(standings_.pairs) == snails::Sprt::Decision::undecided;
  }

  void printResult() const {
    if (standings_.games() == 0) return;
    print(json_ ? report::standingsJsonText(standings_, test_) + '\n'
                : report::standingsText(standings_, test_));
    flushOutput();
  }

 private:
  static constexpr std::chrono::seconds noteInterval{10};
  static constexpr int mostRepeatsInARow = 20;

  report::OptionalTest test_;
  bool json_;
  std::optional<MatchArchive> archive_;
  snails::match::Standings standings_;
  process::Deadline nextNote_ = process::after(noteInterval / 5);
};

ExitCode runMatch(const Arguments& arguments) {
  const snails::match::MatchConfig config = matchConfigOf(arguments);
  MatchReporter reporter(arguments);
  const process::InterruptGuard guard;
  try {
    playMatch(config, [&](const snails::match::GamePair& pair) { return reporter.count(pair); });
  } catch (...) {
    // After Ctrl-C or a failure, the finished games still stand.
    reporter.printResult();
    throw;
  }
  reporter.printResult();
  return ExitCode::answered;
}

}  // namespace

Command matchCommand() {
  return {
      .path = "snails match",
      .summary = "Play two UCI engines against each other",
      .details =
          "Each random opening is played from both sides. An engine that hangs, crashes, moves "
          "illegally or runs out of time forfeits the game. The result is the first engine's, "
          "and Ctrl-C prints it so far. A command is split into words, but no shell reads it.",
      .example = "pounce snails match --games 10 --nodes 2000 --second-option \"Skill Level=5\"",
      .options = matchOptions(),
      .run = runMatch};
}

}  // namespace pounce::cli
