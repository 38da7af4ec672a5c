#include "report/maze/picture.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "base/save.hpp"
#include "base/text.hpp"
#include "cli/maze/cases.hpp"
#include "cli/maze/commands.hpp"
#include "cli/maze/notes.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "pounce/errors.hpp"
#include "pounce/maze_analysis.hpp"
#include "report/maze/reasons.hpp"
#include "report/maze/results.hpp"

namespace pounce::cli {
namespace {

void checkPicturePath(const Arguments& arguments, const std::string& path) {
  if (path == "-") {
    if (isatty(STDOUT_FILENO) != 0) throw InputError("--out - would write a PNG to the terminal");
    if (arguments.has("--json")) throw InputError("--out - leaves no room for --json");
    return;
  }
  std::error_code missing;
  if (std::filesystem::equivalent(arguments.text("FILE").value_or("/dev/stdin"), path, missing)) {
    throw InputError(fmt::format("--out {} would replace the maze itself", quote(path)));
  }
  checkCanSave(path);
}

std::string pictureSummary(const report::Picture& picture, const std::string& path, bool asJson) {
  const maze::Tally starts = picture.tally();
  if (asJson) {
    Json json = report::startsJson(picture.varied, starts);
    report::addLimitShare(json, picture.puzzle.rules, picture.limitShare);
    return json.dump();
  }
  return fmt::format("{}: the {} wins from {} of its {}", printable(path), nameOf(picture.varied),
                     grouped(picture.varied == maze::Animal::cat ? starts.cat : starts.mouse),
                     counted(starts.mouse + starts.cat + starts.draw, "start"));
}

ExitCode runMazePicture(const Arguments& arguments) {
  const std::string path = arguments.text("--out").value();
  const maze::Animal varied = animalOf(arguments, "--starts").value_or(maze::Animal::mouse);
  const Budget budget = budgetOf(arguments);
  checkPicturePath(arguments, path);
  const input::MazeCase maze = onlyMaze(arguments);

  report::Picture picture{maze.puzzle, maze.preset, varied, {}};
  picture.winners = maze::winnersByStart(maze.puzzle, varied, budget,
                                         hasDefaultLimit(maze) ? &picture.limitShare : nullptr);
  if (arguments.has("--line")) picture.line = maze::perfectLine(maze.puzzle, budget);
  if (path == "-") {
    print(picture.png(budget));
  } else {
    saveFile(path, picture.png(budget));
    printLine(pictureSummary(picture, path, arguments.has("--json")));
  }
  if (const auto sentence = report::describeLimitShare(maze.puzzle.rules, picture.limitShare)) {
    note(*sentence + " --turn-limit none lifts it.");
  }
  return ExitCode::answered;
}

}  // namespace

Command mazePictureCommand() {
  return {
      .path = "maze picture",
      .summary = "Paint who wins from each starting cell, as a PNG",
      .details =
          "Each cell shows who would win under perfect play if the mouse started there, with the "
          "cat and the food where they are. The legend says how many starts the default "
          "turn limit decides, if it decides any.",
      .example =
          R"(printf '####F\n#C...\nM....\n' | pounce maze picture --mouse-jump 2 --line --out maze.png)",
      .options = mazeOptions({{.name = "--out",
                               .value = "PNG",
                               .help = "File to write (-: standard output)",
                               .required = true},
                              {"--starts", "mouse|cat", "Whose start to vary (default: mouse)"},
                              {"--line", "", "Draw a line of perfect play on top"},
                              jsonOption()}),
      .run = runMazePicture};
}

}  // namespace pounce::cli
