#include "cli/maze/cases.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/maze/typed.hpp"
#include "cli/options.hpp"
#include "pounce/errors.hpp"
#include "report/maze/reasons.hpp"

namespace pounce::cli {
namespace {

std::optional<maze::Cell> cellOption(const Arguments& arguments, const std::string& name) {
  const std::optional<std::string> text = arguments.text(name);
  if (!text) return {};

  if (const std::optional<maze::Cell> cell = parseCell(*text)) return cell;
  throw InputError(fmt::format("{} is {}, and must be a row and a column counted from 0, as in 2,5",
                               name, quote(*text)));
}

input::MazeSettings mazeOverrides(const Arguments& arguments) {
  input::MazeSettings settings{.catJump = arguments.limited("--cat-jump", 1, maze::maxJump),
                               .mouseJump = arguments.limited("--mouse-jump", 1, maze::maxJump),
                               .first = animalOf(arguments, "--first"),
                               .stay = arguments.toggle("--stay"),
                               .stickyWalls = arguments.toggle("--sticky-walls"),
                               .mouse = cellOption(arguments, "--mouse"),
                               .cat = cellOption(arguments, "--cat"),
                               .food = cellOption(arguments, "--food")};
  if (const auto name = arguments.text("--rules")) {
    settings.preset = name == "chase" ? maze::Preset::chase : maze::Preset::classic;
  }
  if (const auto name = arguments.text("--at-limit")) {
    settings.atLimit = name == "draw" ? maze::AtLimit::draw : maze::AtLimit::cat;
  }
  if (arguments.has("--turn-limit")) settings.turnLimit.emplace(turnLimitOption(arguments));
  return settings;
}

input::MazeReader mazeReaderOf(const Arguments& arguments) {
  // A bad option is refused before anyone is asked to type a grid.
  const input::MazeSettings overrides = mazeOverrides(arguments);
  return input::MazeReader(sourceOf(arguments, "a grid"), overrides);
}

}  // namespace

std::vector<Option> mazeOptions(const std::vector<Option>& own) {
  std::vector<Option> options{fileOption("A drawing, JSON Lines or a Moving AI .map")};
  options.insert(options.end(), own.begin(), own.end());
  options.insert(
      options.end(),
      {{"--cat-jump", "N", "Most cells that the cat goes in a move (default: 1)"},
       {"--mouse-jump", "N", "Most cells that the mouse goes in a move (default: 1)"},
       {"--rules", "classic|chase", "Preset for the next five options (default: classic)"},
       {"--first", "cat|mouse", "Who starts (classic: mouse; chase: cat)"},
       {.name = "--stay",
        .help = "An animal may stay put by choice (classic: yes; chase: no)",
        .negatable = true},
       {.name = "--sticky-walls",
        .help = "A mouse beside a # has no move (classic: no; chase: yes)",
        .negatable = true},
       {"--turn-limit", "N|none", "Most turns, each one animal's move (classic: 1000; chase: 70)"},
       {"--at-limit", "cat|draw", "Result if nobody has won by then (classic: cat; chase: draw)"},
       {"--mouse", "R,C", "Put the mouse at this row and column, counted from 0"},
       {"--cat", "R,C", "Put the cat there"},
       {"--food", "R,C", "Put the food there"},
       threadsOption(),
       memoryOption()});
  return options;
}

std::optional<int> turnLimitOption(const Arguments& arguments) {
  if (arguments.text("--turn-limit") == "none") return {};
  try {
    return arguments.limited("--turn-limit", 1, maze::maxTurnLimit);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}, or none", error.what()));
  }
}

std::optional<maze::Animal> animalOf(const Arguments& arguments, const std::string& name) {
  if (!arguments.has(name)) return {};
  return arguments.text(name) == "cat" ? maze::Animal::cat : maze::Animal::mouse;
}

void answerCase(std::uint64_t number, const std::function<void()>& answer) {
  try {
    answer();
  } catch (const InputError& error) {
    throw InputError(fmt::format("case {}: {}", number, error.what()));
  } catch (const ResourceError& error) {
    throw ResourceError(fmt::format("case {}: {}", number, error.what()));
  }
}

void forEachMaze(const Arguments& arguments,
                 const std::function<void(const input::MazeCase&, std::uint64_t number)>& answer) {
  input::MazeReader reader = mazeReaderOf(arguments);
  for (std::uint64_t number = 1; const auto maze = reader.next(); ++number) {
    const auto answerThis = [&] { answer(*maze, number); };
    answerCase(number, std::cref(answerThis));  // `cref` keeps `std::function` from allocating.
  }
}

input::MazeCase onlyMaze(const Arguments& arguments) {
  input::MazeReader reader = mazeReaderOf(arguments);
  input::MazeCase maze = reader.next().value();
  if (reader.next()) throw InputError("the input holds several mazes, and this command takes one");
  return maze;
}

std::string mazeHeading(const input::MazeCase& maze, std::uint64_t number) {
  return (number > 1 ? fmt::format("\nCase {}\n", number) : "") +
         mazeParagraph(report::describeRules(maze.puzzle, maze.preset)) + '\n';
}

std::string mazeParagraph(std::string_view text) { return wrapped("", text, 0); }

std::string_view answerText(maze::Preset preset, maze::Winner winner) {
  return answerOf(preset, winner) ? "true" : "false";
}

}  // namespace pounce::cli
