#include "judge/run/exchange.hpp"
#include "judge/run/limit_monitor.hpp"
#include "judge/run/submission.hpp"
#include "judge/suite.hpp"

namespace pounce::judge {
namespace {

class CommandSubmission final : public Submission {
 public:
  explicit CommandSubmission(std::vector<std::string> command) : command_(std::move(command)) {}

  CpuTime run(std::span<const TestCase> cases, const Limits& limits,
              const Listener& listener) override {
    CpuTime time{};
    try {
      process::Keeper keeper(
          {.command = command_, .mostMemory = limits.memory, .mostOutput = limits.output});
      for (std::size_t i = 0; i < cases.size(); ++i) {
        process::Child child(keeper);
        const CaseResult result = runOne(child, cases[i], limits);
        time += child.end().cpuTime;
        if (!listener(i, result)) break;
      }
    } catch (const process::StartError& error) {
      listener(0, resultOfMissing(error));
    }
    return time;
  }
  SubmissionTraits traits() const override { return {.casePercent = commandPercent}; }
  std::string testFor(const TestCase& /*test*/) const override { return {}; }

 private:
  static CaseResult runOne(process::Child& child, const TestCase& test, const Limits& limits) {
    child.send(inputText(test.call));
    child.closeInput();
    LimitMonitor monitor(child, limits);
    std::string output;
    for (process::Wait wait = process::Wait::timedOut; wait != process::Wait::ended;) {
      const std::size_t before = output.size();
      wait = child.readToEnd(output, monitor.nextCheck());
      monitor.count(output.size() - before);
      if (std::optional<CaseResult> breach = monitor.breach(wait)) return *breach;
    }
    if (!child.end().succeeded()) return monitor.crash();
    CaseResult result = resultOfAnswer(test, readValue(output, test.expected), output);
    if (result.failed()) result.printed = child.errors();
    return result;
  }

  std::vector<std::string> command_;
};

}  // namespace

std::unique_ptr<Submission> commandSubmission(std::vector<std::string> command) {
  return std::make_unique<CommandSubmission>(std::move(command));
}

}  // namespace pounce::judge
