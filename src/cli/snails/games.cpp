#include "cli/snails/games.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "report/snails/replay.hpp"

namespace pounce::cli {
namespace {

/// Whether standard input is a pipe or a file, and not a terminal or /dev/null.
bool inputIsRedirected() {
  struct stat input {};
  return fstat(STDIN_FILENO, &input) == 0 &&
         (S_ISFIFO(input.st_mode) || S_ISREG(input.st_mode) || S_ISSOCK(input.st_mode));
}

/// The text that the command is to read, if there is any. There is no timeout on a pipe, since it
/// is known to be empty only once it closes.
std::optional<input::Source> givenText(const Arguments& arguments, WithoutFile withoutFile) {
  constexpr std::string_view expected = "a game such as a1a4 a7a5, or a FEN";
  const bool hasFrom = arguments.has("--from");
  if (arguments.has("FILE") || withoutFile == WithoutFile::readInput ||
      (withoutFile == WithoutFile::useFrom && !hasFrom)) {
    return sourceOf(arguments, expected);
  }
  const bool mayRead =
      withoutFile == WithoutFile::useFrom || (withoutFile == WithoutFile::usePiped && !hasFrom);
  if (!mayRead || !inputIsRedirected()) return {};
  input::Source source = sourceOf(arguments, expected);
  if (source.isEmpty()) return {};
  return source;
}

bool inputIsLeftOver() {
  int bytes = 0;
  return inputIsRedirected() && ioctl(STDIN_FILENO, FIONREAD, &bytes) == 0 && bytes > 0;
}

}  // namespace

void forEachCase(const Arguments& arguments, WithoutFile withoutFile,
                 const std::function<void(const input::SnailsCase&)>& answer) {
  const std::optional<snails::Position> from = positionOf(arguments);
  const snails::Position start = from.value_or(snails::Position::start());
  std::optional<input::Source> text = givenText(arguments, withoutFile);
  if (!text) {
    answer({.from = start});
    if (inputIsLeftOver()) note("standard input was not read; to read it, give - as FILE");
    return;
  }
  text->awaitsEachFen = withoutFile == WithoutFile::useFrom;
  input::SnailsReader reader(std::move(*text));
  for (bool noted = false; std::optional<input::SnailsCase> next = reader.next();) {
    if (from && next->from && next->from != from && !std::exchange(noted, true)) {
      note("--from replaces the position that the input gives");
    }
    if (from || !next->from) next->from = start;
    answer(*next);
  }
}

void forEachGame(const Arguments& arguments, WithoutFile withoutFile,
                 const std::function<void(const snails::Game&)>& answer) {
  forEachCase(arguments, withoutFile, [&](const input::SnailsCase& game) { answer(replay(game)); });
}

snails::Game replay(const input::SnailsCase& game) {
  return report::replay(game.from.value_or(snails::Position::start()), game.requests, game.isRecord,
                        note);
}

}  // namespace pounce::cli
