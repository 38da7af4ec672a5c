// A source file, called through its language's harness.
//
// A harness is started with four arguments: the file of calls, how many of them to skip, the
// function's name, and the copy of the entry, whose folder is the working one.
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
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "judge/run/exchange.hpp"
#include "judge/run/limit_monitor.hpp"
#include "judge/run/source_text.hpp"
#include "judge/run/toolchain.hpp"

namespace pounce::judge {
namespace {

/// Starting a runtime is not the solution's doing, so a tight limit does not apply to it.
constexpr std::chrono::milliseconds leastStartTime{10000};
constexpr const char* callsFile = "pounce-calls.txt";

/// Waits for the harness's next message and stores it in `message`. Returns a result only if the
/// child crashes or passes a limit first.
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
  HarnessedSubmission(const Problem& problem, SourceFile source, Confinement confinement)
      : problem_(problem),
        casePercent_(source.language->casePercent),
        toolchain_(problem, std::move(source), confinement),
        language_(*toolchain_.source().language) {}

  CpuTime run(std::span<const TestCase> cases, const Limits& limits,
              const Listener& listener) override {
    CpuTime time{};
    std::size_t next = 0;
    try {
      for (bool goesOn = true; goesOn && next < cases.size();) {
        goesOn = runProcess(cases, next, limits, listener, time);
      }
    } catch (const process::StartError& error) {
      listener(next, resultOfMissing(error));
    }
    return time;
  }

  SubmissionTraits traits() const override {
    return {.casePercent = casePercent_,
            .canShareGlobals = true,
            .callsRandom = callsRandomGenerator(toolchain_.source().text),
            .warnings = toolchain_.warnings()};
  }

  std::string testFor(const TestCase& test) const override {
    const bool namesClass = toolchain_.source().text.find("Solution") != std::string::npos;
    return testText(language_, problem_, test, form_.value_or(namesClass ? "method" : ""));
  }

 private:
  /// Runs cases in one process until it fails to answer, and advances `next` past them. Returns
  /// whether the listener wants more.
  bool runProcess(std::span<const TestCase> cases, std::size_t& next, const Limits& limits,
                  const Listener& listener, CpuTime& time) {
    const auto report = [&](const CaseResult& result) {
      const CaseResult explained = toolchain_.explained(result);
      if (!form_) checkToolchain(result);
      return listener(next++, explained);
    };
    if (!built_) compileError_ = toolchain_.build();
    built_ = true;
    if (compileError_) return report(*compileError_);
    const std::size_t first = next;
    process::Child child(harnessFor(cases, first, limits));
    std::optional<CaseResult> trouble = start(child, limits);
    bool goesOn = true;
    while (!trouble && goesOn && next < cases.size()) {
      CaseResult result = awaitAnswer(child, cases[next], limits);
      if (result.got || result.status == Status::unreadableOutput) {
        goesOn = report(result);
      } else {
        trouble = std::move(result);
      }
    }
    time += child.end().cpuTime;
    if (!trouble) return goesOn;
    // If this process filled its folder, the solution is rebuilt in a new one, so that the next
    // process is not blamed for those files.
    std::string ignored;
    built_ = child.readToEnd(ignored, process::after({})) != process::Wait::tooMuchWritten;
    // If memory runs out after earlier cases, the case is tried again in a new process. A practice
    // site runs far fewer cases in one process, so what earlier ones leaked must not fail it.
    return (trouble->status == Status::memoryLimit && next > first) || report(*trouble);
  }

  process::Launch harnessFor(std::span<const TestCase> cases, std::size_t first,
                             const Limits& limits) const {
    const std::string calls = toolchain_.folder() / callsFile;
    writeScratchFile(calls, callLines(cases));
    return toolchain_.harness({calls, std::to_string(first)}, limits, cases.size() == 1);
  }

  /// A failure to start whose messages do not point into the solution may be the toolchain's fault.
  /// This tries the language's starter program, and throws `process::StartError` if that fails too.
  void checkToolchain(const CaseResult& result) {
    const bool isSuspect = result.status == Status::crash ||
                           (result.status == Status::compileError && !result.printed.empty());
    const bool isPlaced = Workspace::namesSolution(result.printed) && !showsRefusal(result.printed);
    if (!isSuspect || isPlaced || std::exchange(checked_, true)) return;
    const std::filesystem::path path = toolchain_.source().path.parent_path() / "starter";
    HarnessedSubmission starter(problem_, {path, starterText(language_, problem_), &language_},
                                toolchain_.confinement());
    std::optional<CaseResult> trouble = starter.toolchain_.build();
    if (!trouble) {
      process::Child child(starter.harnessFor({}, 0, {}));
      trouble = starter.start(child, {.time = std::chrono::minutes(1)});
    }
    if (!trouble) return;
    const bool confined = toolchain_.confinement() == Confinement::on;
    const std::vector<std::string_view> lines = splitAt(trouble->printed, "\n");
    const std::string cause =
        lines.empty() ? trouble->detail : fmt::format("{}", fmt::join(lines, " "));
    throw process::StartError(fmt::format(
        "the tools for {} cannot run even an empty solution{}: {}", language_.name,
        confined ? " in the sandbox, which --no-sandbox turns off" : "", printable(cause, 300)));
  }

  /// Waits until the harness is ready to answer, or returns what went wrong.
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
    if (!trouble) trouble = resultOfRefusal(message);
    if (!trouble) return {};
    child.readToEnd(message, process::after(limits.time));
    trouble->printed = child.errors();
    return trouble;
  }

  CaseResult awaitAnswer(process::Child& child, const TestCase& test, const Limits& limits) const {
    std::string message;
    if (auto trouble = awaitMessageOrRefusal(child, limits, message)) return *trouble;
    return resultOfMessage(test, message);
  }

  const Problem& problem_;
  /// Taken from the language that the caller named. For a notebook that is Python, whatever its
  /// kernel is.
  int casePercent_;
  Toolchain toolchain_;
  const Language& language_;
  bool built_ = false;
  bool checked_ = false;
  std::optional<CaseResult> compileError_;
  std::optional<std::string> form_;  ///< From the harness's "ready" message; see `testText`.
};

}  // namespace

std::unique_ptr<Submission> harnessedSubmission(const Problem& problem, SourceFile source,
                                                Confinement confinement) {
  return std::make_unique<HarnessedSubmission>(problem, std::move(source), confinement);
}

}  // namespace pounce::judge
