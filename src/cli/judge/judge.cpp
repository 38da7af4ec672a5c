#include "judge/judge.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/text.hpp"
#include "cli/judge/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "judge/json.hpp"
#include "judge/report.hpp"
#include "judge/teaching/grade_sheet.hpp"
#include "pounce/errors.hpp"
#include "process/interrupt.hpp"

namespace pounce::cli {
namespace {

std::string languageChoices() {
  std::string choices;
  for (const std::string& key : judge::languageKeys()) {
    choices += fmt::format("{}{}", choices.empty() ? "" : "|", key);
  }
  return choices;
}

const judge::Language& languageOf(const std::string& path, const Arguments& arguments) {
  const judge::Language* language =
      judge::findLanguage(arguments.text("--language").value_or(""), path);
  if (language != nullptr) return *language;
  throw InputError(
      fmt::format("the name {} does not tell its language; give --language {}, or judge a "
                  "program by its command after \"--\"",
                  quote(path), languageChoices()));
}

judge::Limits judgeLimitsOf(const judge::Problem& problem, const Arguments& arguments) {
  judge::Limits limits{.time = problem.timeLimit};
  if (const std::optional<double> seconds = arguments.decimal("--time-limit")) {
    if (*seconds < 0.001 || *seconds > 3600) {
      throw InputError("--time-limit is in seconds, and must be from 0.001 to 3600");
    }
    limits.time = std::chrono::milliseconds(std::lround(*seconds * 1000));
  }
  limits.memory = arguments.size("--memory-limit").value_or(limits.memory);
  limits.output = arguments.size("--output-limit").value_or(limits.output);
  return limits;
}

judge::Report judgeSolution(const judge::Problem& problem, const Arguments& arguments) {
  const judge::Limits limits = judgeLimitsOf(problem, arguments);
  std::optional<judge::SourceFile> source;
  if (const std::optional<std::string> path = arguments.text("SOURCE")) {
    source = {*path == "-" ? "stdin" : *path, judge::readSource(*path),
              &languageOf(*path, arguments)};
  }
  const judge::Suite suite(problem, suiteSeedOf(arguments), effortOf(arguments),
                           source ? source->language->casePercent : judge::commandPercent);
  const process::InterruptGuard guard;
  const std::unique_ptr<judge::Submission> submission =
      source ? judge::harnessedSubmission(problem, *source)
             : judge::commandSubmission(arguments.list("-- COMMAND"));
  return judge::judge(problem, suite, *submission, limits, judge::Purpose::feedback, showProgress);
}

std::vector<judge::SubmittedFile> submittedFilesOf(const std::string& path,
                                                   const Arguments& arguments) {
  std::error_code ignored;
  if (!std::filesystem::is_directory(path, ignored)) {
    if (!std::filesystem::exists(path, ignored)) {
      throw InputError(fmt::format("there is no folder or file {}", quote(path)));
    }
    return {{path, path, &languageOf(path, arguments)}};
  }
  std::vector<judge::SubmittedFile> files;
  for (judge::SubmittedFile& file : judge::findSubmittedFiles(path)) {
    if (file.language == nullptr && arguments.has("--language")) {
      file.language = &languageOf(file.name, arguments);
    }
    if (file.language != nullptr) {
      files.push_back(std::move(file));
    } else {
      note(fmt::format("skipped {}, which is no source in a known language", printable(file.name)));
    }
  }
  if (files.empty()) throw InputError(fmt::format("{} holds no source to judge", quote(path)));
  return files;
}

ExitCode runGrading(const judge::Problem& problem, const Arguments& arguments) {
  const judge::Limits limits = judgeLimitsOf(problem, arguments);
  const Budget budget = budgetOf(arguments);
  const std::vector<judge::SubmittedFile> files =
      submittedFilesOf(*arguments.text("SOURCE"), arguments);
  const judge::Suite suite(problem, suiteSeedOf(arguments), effortOf(arguments));
  std::vector<judge::Grade> grades;
  {
    const process::InterruptGuard guard;
    grades = judge::grade(problem, suite, files, limits, budget);
  }
  if (!arguments.has("--json")) {
    print(arguments.has("--csv") ? gradeSheetCsv(problem, grades) : gradeSheetText(grades));
  }
  for (const auto& [file, report] : grades) {
    if (arguments.has("--json")) printLine(reportJsonText(problem, report, file));
    const judge::Status status = report.result.status;
    if (status == judge::Status::missingProgram || status == judge::Status::notJudged) {
      note(fmt::format("{}: {}", printable(file), report.result.detail));
    }
  }
  return ExitCode::answered;
}

ExitCode runJudge(const judge::Problem& problem, const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("SOURCE");
  const bool hasCommand = arguments.has("-- COMMAND");
  if (const std::optional<std::string> key = arguments.text("--starter")) {
    if (path || hasCommand)
      throw InputError("--starter prints a file to begin with, and judges nothing");
    print(starterText(*judge::findLanguage(*key, ""), problem));
    return ExitCode::answered;
  }
  if (path.has_value() == hasCommand) {
    throw InputError(path ? "give a source file or a command after \"--\", not both"
                          : "give the source file to judge, or a command after \"--\"");
  }
  const bool csv = arguments.has("--csv");
  if (csv && arguments.has("--json")) throw InputError("give --csv or --json, not both");
  if (csv && hasCommand) throw InputError("--csv grades a folder of source files, not a command");
  std::error_code ignored;
  if (csv || (path && std::filesystem::is_directory(*path, ignored))) {
    return runGrading(problem, arguments);
  }

  const judge::Report report = judgeSolution(problem, arguments);
  print(arguments.has("--json") ? reportJsonText(problem, report) + '\n'
                                : reportText(problem, report, useColour()));
  if (report.result.status == judge::Status::missingProgram) return ExitCode::badInput;
  return report.result.failed() ? ExitCode::checkFailed : ExitCode::answered;
}

}  // namespace

Command judgeCommand(const judge::Problem& game) {
  const judge::Limits defaults;
  Command command{
      .path = fmt::format("judge {}", game.game),
      .summary = fmt::format("Test a solution of {}, and name its mistake", game.function),
      .details = fmt::format(
          "SOURCE is a class Solution or a free function {}, as typed into a practice site. "
          "If it is a folder, every source in it is graded. A COMMAND is started once for each "
          "case, reads each argument as a line of JSON, and prints one JSON value. The judge runs "
          "your code with your rights: it is no sandbox.",
          game.function),
      .example = fmt::format("pounce judge {0} examples/{0}.py", game.game),
      .options = {{"SOURCE", "", "The solution's file, - for standard input, or a folder"},
                  {.name = "-- COMMAND", .help = "A program to judge instead", .repeats = true},
                  {"--language", languageChoices(), "SOURCE's language (default: by extension)"},
                  {"--starter", languageChoices(), "Print the rules and an empty solution"},
                  {"--time-limit", "SECONDS",
                   fmt::format("Time for each case (default: {})", game.timeLimit.count())},
                  {"--memory-limit", "SIZE",
                   fmt::format("Memory for the solution (default: {}G)", defaults.memory >> 30)},
                  {"--output-limit", "SIZE",
                   fmt::format("Printing for each case (default: {}M)", defaults.output >> 20)},
                  {"--csv", "", "Print a grade sheet"},
                  {"--threads", "N", "Files of a folder to judge at once (default: one a core)"},
                  jsonOption()},
      .run = [&game](const Arguments& arguments) {
        return runJudge(problemOf(game, arguments), arguments);
      }};
  addSuiteOptions(game, command.options);
  return command;
}

}  // namespace pounce::cli
