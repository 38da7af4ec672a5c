#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/judge/commands.hpp"
#include "cli/output.hpp"
#include "judge/teaching/suite_files.hpp"
#include "pounce/errors.hpp"

namespace pounce::cli {
namespace {

judge::Layout suiteLayoutOf(const Arguments& arguments) {
  const std::optional<std::string> format = arguments.text("--format");
  if (format == "kattis") return judge::Layout::kattis;
  return format == "jsonl" ? judge::Layout::jsonLines : judge::Layout::pairs;
}

ExitCode runCases(const judge::Problem& problem, const Arguments& arguments) {
  const std::string folder = arguments.text("--out").value();
  if (folder.empty()) throw InputError("--out is empty, and must name a folder");
  const judge::Export wanted{
      .folder = folder,
      .layout = suiteLayoutOf(arguments),
      .existing = arguments.has("--force") ? judge::Existing::overwrite : judge::Existing::refuse,
      .seed = suiteSeedOf(arguments),
      .effort = effortOf(arguments)};
  const std::size_t count = writeSuite(problem, wanted);
  note(fmt::format("wrote {} to {}", counted(count, "case"), printable(folder)));
  const std::string name = std::filesystem::canonical(folder).filename().string();
  if (wanted.layout == judge::Layout::kattis &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    note("Kattis wants a package's folder to be named in lower-case letters and digits only");
  }
  return ExitCode::answered;
}

}  // namespace

Command casesCommand(const judge::Problem& game) {
  Command command{
      .path = fmt::format("cases {}", game.game),
      .summary = fmt::format("Write the test cases for {} to files", game.function),
      .details =
          "These are the cases that the judge runs, each named for what it tests. The format oj is "
          ".in and .out pairs for online-judge-tools, kattis is a whole problem package, and jsonl "
          "is one file of JSON Lines. Nothing is written if a file is in the way.",
      .example = fmt::format("pounce cases {0} --out {0}-cases", game.game),
      .options = {{"--out", "DIR", "The folder to write to", true},
                  {"--format", "oj|kattis|jsonl", "The layout of the files (default: oj)"},
                  {"--force", "", "Overwrite files of the same names"}},
      .run = [&game](const Arguments& arguments) {
        return runCases(problemOf(game, arguments), arguments);
      }};
  addSuiteOptions(game, command.options);
  return command;
}

}  // namespace pounce::cli
