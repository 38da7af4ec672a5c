// A source file, called through its language's harness.
//
// A harness is started with five arguments: "shared", the file of
// calls, how many of them to skip, the function's name, and the folder that the source came from.
// A call is one line of fields between tabs: first the numbers, then each string. The harness sends
// the solution's printing to standard error. Its messages are those of toolchain.hpp and these:
//
//   rejected      the source has a syntax error, which follows on standard error
//   ready FORM    see `testText`
//
// Then for each call it says one of:
//
//   true, false
//   list          and a tab before each string, in which control characters have become "?"
//   other TEXT    a value of any other type
//
// In place of any of these it may say:
//
//   unloaded      the function needs a statement that failed, whose error follows on standard error
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/save.hpp"
#include "judge/run/limit_monitor.hpp"
#include "judge/run/source_text.hpp"
#include "judge/run/toolchain.hpp"

namespace pounce::judge {
namespace {

/// Starting a runtime is not the solution's doing, so a tight limit does not apply to it.
constexpr std::chrono::milliseconds leastStartTime{10000};
/// No leftover main will open a file of this name.
constexpr const char* callsFile = "pounce-calls.txt";

std::string callLines(std::span<const TestCase> cases) {
  std::string lines;
  for (const TestCase& test : cases) {
    for (const int number : test.call.numbers) lines += fmt::format(" {}", number);
    for (const std::string& text : test.call.strings) lines.append(1, '\t').append(text);
    lines += '\n';
  }
  return lines;
}

std::optional<Value> valueOfMessage(std::string_view message) {
  if (message == "true" || message == "false") return message == "true";
  if (!message.starts_with("list")) return {};
  Strings items;
  for (const char letter : message.substr(4)) {
    if (letter == '\t') items.emplace_back();
    if (letter != '\t' && !items.empty()) items.back() += letter;
  }
  return items;
}

/// Waits for the harness's next line, and leaves it in `message`. Returns what went wrong instead.
std::optional<CaseResult> awaitMessage(process::Child& child, const Limits& limits,
                                       std::string& message) {
  LimitMonitor monitor(child, limits);
  while (true) {
    message.clear();
    const process::Wait wait = child.readLine(message, monitor.nextCheck());
    if (message.starts_with(messageMarker)) {
      message.erase(0, messageMarker.size());
      return {};
    }
    monitor.count(message.size() + (wait == process::Wait::line ? 1 : 0));
    if (std::optional<CaseResult> breach = monitor.breach(wait)) return breach;
    if (wait == process::Wait::ended) return monitor.crash();
  }
}

class HarnessedSubmission final : public Submission {
 public:
  HarnessedSubmission(const Problem& problem, SourceFile source)
      : problem_(problem), language_(*source.language), toolchain_(problem, std::move(source)) {}

  CpuTime run(std::span<const TestCase> cases, const Limits& limits,
              const Listener& listener) override {
    try {
      runCases(cases, limits, listener);
    } catch (const process::StartError& error) {
      listener(0, resultOfMissing(error));
    }
    return {};
  }

  SubmissionTraits traits() const override {
    return {.casePercent = language_.casePercent,
            .canShareGlobals = true,
            .callsRandom = callsRandomGenerator(toolchain_.source().text),
            .warnings = toolchain_.warnings()};
  }

  std::string testFor(const TestCase& test) const override {
    const bool namesClass = toolchain_.source().text.find("Solution") != std::string::npos;
    return testText(language_, problem_, test, form_.value_or(namesClass ? "method" : ""));
  }

 private:
  void runCases(std::span<const TestCase> cases, const Limits& limits, const Listener& listener) {
    if (!std::exchange(built_, true)) compileError_ = toolchain_.build();
    saveFile(toolchain_.folder() / callsFile, callLines(cases));
    std::optional<process::Child> child;
    for (std::size_t i = 0; i < cases.size();) {
      const bool starts = !child;
      std::optional<CaseResult> trouble = compileError_;
      if (!trouble && starts) {
        const Strings arguments{"shared", callsFile, std::to_string(i)};
        trouble =
            start(child.emplace(toolchain_.harness(arguments, limits, cases.size() == 1)), limits);
      }
      const CaseResult result = trouble ? *trouble : awaitAnswer(*child, cases[i], limits);
      const bool answered = result.got || result.status == Status::unreadableOutput;
      if (!answered) child.reset();
      // A site runs far fewer cases in one process, so what earlier ones leaked is not counted.
      if (result.status == Status::memoryLimit && !starts) continue;
      if (!listener(i++, toolchain_.explained(result))) return;
    }
  }

  /// Leaves a harness that is ready to answer, or returns what went wrong.
  std::optional<CaseResult> start(process::Child& child, Limits limits) {
    child.closeInput();
    limits.time = std::max(limits.time, leastStartTime);
    std::string message;
    std::optional<CaseResult> trouble = awaitMessageOrRefusal(child, limits, message);
    if (!trouble) form_ = message;
    return trouble;
  }

  /// Like `awaitMessage`, but a message that refuses the source counts as what went wrong.
  std::optional<CaseResult> awaitMessageOrRefusal(process::Child& child, const Limits& limits,
                                                  std::string& message) const {
    if (std::optional<CaseResult> trouble = awaitMessage(child, limits, message)) return trouble;
    std::optional<CaseResult> trouble = toolchain_.troubleIn(message);
    if (message == "rejected") {
      trouble = {.status = Status::compileError, .detail = "It has a syntax error."};
    }
    if (message == "unloaded") {
      trouble = {.status = Status::compileError,
                 .detail =
                     "A statement failed while the file was loaded, and the solution needs "
                     "what it was to define. If it reads input, take that out."};
    }
    if (!trouble) return {};
    child.readToEnd(message, process::after(limits.time));
    trouble->printed = child.errors();
    return trouble;
  }

  CaseResult awaitAnswer(process::Child& child, const TestCase& test, const Limits& limits) const {
    std::string message;
    if (auto trouble = awaitMessageOrRefusal(child, limits, message)) return *trouble;
    return resultOfAnswer(test, valueOfMessage(message),
                          std::string_view(message).substr(message.find(' ') + 1));
  }

  const Problem& problem_;
  const Language& language_;
  Toolchain toolchain_;
  bool built_ = false;
  std::optional<CaseResult> compileError_;
  std::optional<std::string> form_;  ///< Unknown until a harness has got ready.
};

}  // namespace

std::unique_ptr<Submission> harnessedSubmission(const Problem& problem, SourceFile source,
                                                Confinement /*confinement*/) {
  return std::make_unique<HarnessedSubmission>(problem, solutionIn(std::move(source), problem));
}

std::optional<std::string> whyNoConfinement() { return {}; }

}  // namespace pounce::judge
