#include "judge/judge.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/save.hpp"
#include "base/text.hpp"
#include "cli/judge/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "judge/json.hpp"
#include "judge/report.hpp"
#include "judge/teaching/feedback.hpp"
#include "judge/teaching/grade_sheet.hpp"
#include "judge/teaching/suite_files.hpp"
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

/// Other people's code is refused if it cannot be confined. A single file is assumed to be the
/// user's own, so it runs unconfined with a note.
judge::Confinement confinementOf(const Arguments& arguments, bool isOthersCode) {
  if (arguments.has("--no-sandbox")) return judge::Confinement::off;
  const std::optional<std::string> why = judge::whyNoConfinement();
  if (!why) return judge::Confinement::on;
  if (isOthersCode) {
    throw InputError(
        fmt::format("the solutions cannot be confined, since {}; --no-sandbox runs them with your "
                    "rights, so give it only in a container or a virtual machine",
                    *why));
  }
  note(fmt::format("the solution runs with your rights, since {}", *why));
  return judge::Confinement::off;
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
      source ? judge::harnessedSubmission(problem, *source, confinementOf(arguments, false))
             : judge::commandSubmission(arguments.list("-- COMMAND"));
  return judge::judge(problem, suite, *submission, limits, judge::Purpose::feedback, showProgress);
}

bool holdsManyFiles(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored) || judge::isArchive(path);
}

std::vector<judge::Grade> gradesOf(const judge::Problem& problem, const Arguments& arguments) {
  const std::string path = arguments.text("SOURCE").value();
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) {
    throw InputError(fmt::format("there is no folder or file {}", quote(path)));
  }
  const bool isMany = holdsManyFiles(path);
  const judge::Language* fallback =
      !isMany || arguments.has("--language") ? &languageOf(path, arguments) : nullptr;
  const judge::Limits limits = judgeLimitsOf(problem, arguments);
  const judge::Effort effort = effortOf(arguments);
  const Budget budget = budgetOf(arguments);
  const judge::Confinement confinement = confinementOf(arguments, isMany);

  const process::InterruptGuard guard;
  const judge::Download download(problem, path, fallback);
  for (const judge::FoundFile& file : download.skipped) {
    note(fmt::format("skipped {}, which is no source in a known language",
                     printable(file.name.string())));
  }
  if (download.students.empty() && download.solutions.empty()) {
    throw InputError(fmt::format("{} holds no solution to judge", quote(path)));
  }
  const std::optional<std::string> feedback = arguments.text("--feedback");
  if (feedback) {
    judge::makeFolder(*feedback);
    checkCanSave(*feedback + "/feedback.txt");
  }
  const judge::Suite suite(problem, suiteSeedOf(arguments), effort);
  const judge::Purpose purpose = feedback || arguments.has("--json")
                                     ? judge::Purpose::gradeAndFeedback
                                     : judge::Purpose::grade;
  return judge::grade({problem, suite, limits, purpose, confinement, fallback}, download, budget);
}

ExitCode runGrading(const judge::Problem& problem, const Arguments& arguments) {
  const std::vector<judge::Grade> grades = gradesOf(problem, arguments);
  if (arguments.has("--json")) {
    for (const judge::Grade& grade : grades) printLine(gradeJsonText(problem, grade));
  } else {
    print(arguments.has("--csv") ? gradeSheetCsv(problem, grades) : gradeSheetText(grades));
  }
  if (const std::optional<std::string> folder = arguments.text("--feedback")) {
    writeFeedback(problem, grades, *folder);
    note(fmt::format("wrote {} to {}", counted(grades.size(), "report"), printable(*folder)));
  }
  ExitCode code = ExitCode::answered;
  for (const judge::Grade& grade : grades) {
    const judge::CaseResult& result = grade.report.result;
    if (result.wasJudged()) continue;
    note(fmt::format("{} has no score. {}", labelOf(grade), result.detail));
    if (result.status == judge::Status::missingProgram) code = ExitCode::badInput;
    if (code == ExitCode::answered) code = ExitCode::pastLimit;
  }
  return code;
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
  const std::optional<std::string> feedback = arguments.text("--feedback");
  if (feedback == "") throw InputError("--feedback is empty, and must name a folder");
  if (hasCommand && (csv || feedback)) {
    throw InputError(fmt::format("{} is for a folder or an archive of sources, not a command",
                                 csv ? "--csv" : "--feedback"));
  }
  if (csv || feedback || (path && holdsManyFiles(*path))) return runGrading(problem, arguments);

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
          "It runs in a sandbox, with only its own files. If it is a folder or an archive, such as "
          "a download from Moodle or Canvas, each student or solution in it is graded. A COMMAND "
          "is started once for each case, with your rights. It reads each argument as a line of "
          "JSON, "
          "and prints one JSON value.",
          game.function),
      .example = fmt::format("pounce judge {0} examples/{0}.py", game.game),
      .options = {{"SOURCE", "",
                   "The solution's file, - for standard input, a folder or an archive"},
                  {.name = "-- COMMAND", .help = "A program to judge instead", .repeats = true},
                  {"--language", languageChoices(), "SOURCE's language (default: by extension)"},
                  {"--starter", languageChoices(),
                   "Print a file to begin with, which runs the examples"},
                  {"--time-limit", "SECONDS",
                   fmt::format("Time for each case (default: {})", game.timeLimit.count())},
                  {"--memory-limit", "SIZE",
                   fmt::format("Memory for the solution (default: {}G)", defaults.memory >> 30)},
                  {"--output-limit", "SIZE",
                   fmt::format("Printing for each case (default: {}M)", defaults.output >> 20)},
                  {"--csv", "", "Print a grade sheet"},
                  {"--feedback", "DIR", "Write each student's full report to this folder"},
                  {"--no-sandbox", "", "Run the solutions with your rights"},
                  {"--threads", "N", "Solutions to grade at once (default: one a core)"},
                  jsonOption()},
      .run = [&game](const Arguments& arguments) {
        return runJudge(problemOf(game, arguments), arguments);
      }};
  if (&game == &judge::snailsProblem()) {
    command.options.push_back(
        {"--stage", "N", "Only the rules up to 1 moving, 2 capturing, 3 threats or 4 mate"});
  }
  addSuiteOptions(game, command.options);
  return command;
}

}  // namespace pounce::cli
