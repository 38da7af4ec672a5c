#include "judge/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "judge/data.hpp"

namespace pounce::judge {
namespace {

struct StatusNames {
  std::string_view key;
  std::string_view title;
};

constexpr std::array<StatusNames, 12> statusNames{{{"passed", "Passed"},
                                                   {"wrongAnswer", "Wrong answer"},
                                                   {"compileError", "Compile error"},
                                                   {"missingProgram", "Missing program"},
                                                   {"crash", "Crash"},
                                                   {"timeLimit", "Time limit exceeded"},
                                                   {"memoryLimit", "Memory limit exceeded"},
                                                   {"outputLimit", "Output limit exceeded"},
                                                   {"unreadableOutput", "Unreadable output"},
                                                   {"unstable", "Answers change between runs"},
                                                   {"notJudged", "Not judged"},
                                                   {"noSolution", "No solution"}}};

std::string headline(const Report& report, bool colour) {
  const CaseResult& result = report.result;
  std::string title(titleOf(result.status));
  if (colour) title = fmt::format("\x1b[1;{}m{}\x1b[0m", result.failed() ? 31 : 32, title);
  if (!result.failed()) {
    return fmt::format(
        "{} all {}.\n{} of them aim at one rule each, and {} are generated.\n"
        "It took {:.2f} s of CPU time.\n",
        title, counted(report.cases, "case"), grouped(report.aimedCases),
        grouped(report.cases - report.aimedCases),
        std::chrono::duration<double>(report.cpuTime).count());
  }
  if (result.status == Status::wrongAnswer && report.failures) {
    return fmt::format("{} on {} of {}.\n", title, grouped(*report.failures),
                       counted(report.cases, "case"));
  }
  return fmt::format("{}.{}{}\n", title, result.detail.empty() ? "" : " ", result.detail);
}

/// Which stages were judged, and after a pass what the next one asks for.
std::string stageLines(const Problem& problem, bool passed) {
  const std::size_t stage = problem.stage;
  std::string text = fmt::format("This is stage {} of {}: {}.\n", stage, snailsStages.size(),
                                 listed(Strings(problem.topics.begin(), problem.topics.end())));
  if (!passed || stage == snailsStages.size()) return text;
  return text + wrapped("",
                        fmt::format("Stage {} adds {}. {}", stage + 1, snailsStages[stage].name,
                                    snailsStages[stage].task),
                        0);
}

std::string topicLines(const Problem& problem, const Score& score) {
  std::string lines;
  for (std::size_t i = 0; i < problem.topics.size(); ++i) {
    const Share& share = score.byTopic[i];
    if (share.cases == 0) continue;
    lines += fmt::format("{:12} {:3}%  {} of {}\n", problem.topics[i], share.percent(),
                         grouped(share.passed), grouped(share.cases));
  }
  return lines;
}

std::string section(std::string_view heading, std::string_view lines) {
  if (lines.empty()) return {};
  std::string text = fmt::format("\n{}:\n", heading);
  for (const std::string_view line : splitAt(lines, "\n")) text += fmt::format("  {}\n", line);
  return text;
}

/// An indented line does not count, since it is a stack frame or a quotation of the source.
bool namesAnError(std::string_view line) {
  if (line.starts_with("  what():")) return true;
  if (line.starts_with(' ') || line.starts_with('\t')) return false;
  constexpr std::array words{"error", "Error", "Exception", "panic", "Assertion", "SUMMARY:"};
  return std::ranges::any_of(words, [&](const char* word) { return line.find(word) != line.npos; });
}

std::string earlierCasesText(std::span<const TestCase> earlier) {
  if (earlier.size() > mostEarlierCasesShown) {
    return fmt::format("\nFirst {} run, which --json lists.\n", counted(earlier.size(), "case"));
  }
  std::string text;
  for (const TestCase& test : earlier) {
    text += section(text.empty() ? "First this case runs" : "Then this one", inputText(test.call));
  }
  return text;
}

}  // namespace

std::string_view keyOf(Status status) { return statusNames[static_cast<std::size_t>(status)].key; }

std::string_view titleOf(Status status) {
  return statusNames[static_cast<std::size_t>(status)].title;
}

std::string excerptOfPrinted(const CaseResult& result) {
  const bool fromStart = result.status == Status::compileError;
  const std::size_t mostLines = fromStart ? 30 : result.status == Status::crash ? 15 : 5;
  const std::vector<std::string_view> lines = splitAt(result.printed, "\r\n");
  const std::size_t dropped = lines.size() - std::min(lines.size(), mostLines);
  std::string text;
  for (const std::string_view line :
       std::span(lines).subspan(fromStart ? 0 : dropped, lines.size() - dropped)) {
    text += printable(replacedAll(std::string(line), "\t", " "), 240) + '\n';
  }
  if (dropped == 0) return text;
  return fromStart ? text + "...\n" : "...\n" + text;
}

std::string causeOf(const CaseResult& result) {
  const std::vector<std::string_view> lines = splitAt(result.printed, "\r\n");
  const bool compiling = result.status == Status::compileError;
  if (lines.empty() || (!compiling && result.status != Status::crash)) return {};
  // A compiler's first error is the one to mend, and a runtime's last is the one that ended it.
  auto line = std::ranges::find_if(lines, namesAnError);
  if (!compiling) {
    const auto last = std::find_if(lines.rbegin(), lines.rend(), namesAnError);
    line = last == lines.rend() ? lines.end() - 1 : last.base() - 1;
  }
  if (line == lines.end()) {
    line =
        std::ranges::find_if(lines, [](std::string_view one) { return one.find(':') != one.npos; });
  }
  if (line == lines.end()) line = lines.begin();
  std::string cause(*line);
  if (cause.ends_with(':') && line + 1 != lines.end()) cause.append(" ").append(line[1]);
  return printable(fmt::format("{}", fmt::join(splitWords(cause), " ")), 300);
}

std::string reportText(const Problem& problem, const Report& report, bool colour) {
  const CaseResult& result = report.result;
  std::string text = headline(report, colour);
  if (problem.stage != 0) text += stageLines(problem, !result.failed());
  if (report.diagnosis) text += fmt::format("Diagnosis: {}\n", *report.diagnosis);
  if (!report.sharedRules.empty()) {
    text += "No known mistake fits, but the failures share this:\n";
  } else if (result.status == Status::wrongAnswer && !report.diagnosis) {
    text += "No known mistake fits, and the failures single out no rule. Trace the case below.\n";
  }
  for (const std::string& rule : report.sharedRules) text += wrapped("  - ", rule, 4);
  for (const std::string& warning : report.warnings) text += fmt::format("Warning: {}\n", warning);
  if (report.failures) text += section("Passed by topic", topicLines(problem, report.score));
  text += section(result.status == Status::compileError ? "Messages" : "It printed",
                  excerptOfPrinted(result));
  if (!report.failing) return text;

  const TestCase& failing = *report.failing;
  text +=
      report.earlier.empty()
          ? fmt::format("\nSmallest failing case found (from {}):\n\n", failing.name)
          : earlierCasesText(report.earlier) + "\nThen, in the same process, this case fails:\n\n";
  text += problem.explain({failing.call, result.got}, colour);
  text += section("Input", inputText(failing.call));
  text += section("Expected", jsonText(failing.expected));
  if (result.got) text += section("Got", printable(jsonText(*result.got)));
  return text +
         section(report.earlier.empty() ? "As a test" : "As tests, in this order", report.test);
}

}  // namespace pounce::judge
