#include "judge/run/solution.hpp"
#include "judge/run/watch.hpp"

namespace pounce::judge {
namespace {

class CommandSolution final : public Solution {
 public:
  explicit CommandSolution(std::vector<std::string> command) : command_(std::move(command)) {}

  void run(std::span<const Case> cases, Globals /*globals*/, const Limits& limits,
           const Listener& listener) override {
    for (std::size_t i = 0; i < cases.size(); ++i) {
      if (!listener(i, runOne(cases[i], limits))) return;
    }
  }
  bool canShareGlobals() const override { return false; }
  std::string testFor(const Case& /*test*/) const override { return {}; }

 private:
  Outcome runOne(const Case& test, const Limits& limits) const {
    process::Child child(
        {.command = command_, .mostMemory = limits.memory, .mostOutput = limits.output});
    child.send(inputText(test.call));
    child.closeInput();
    Watch watch(child, limits);
    std::string output;
    for (process::Wait wait = process::Wait::timedOut; wait != process::Wait::ended;) {
      const std::size_t before = output.size();
      wait = child.readToEnd(output, watch.nextLook());
      watch.count(output.size() - before);
      if (std::optional<Outcome> breach = watch.breach(wait)) return *breach;
    }
    if (!child.end().succeeded()) return watch.crash();
    Outcome outcome = outcomeOfAnswer(test, output);
    if (outcome.failed()) outcome.printed = child.errors();
    return outcome;
  }

  std::vector<std::string> command_;
};

}  // namespace

std::unique_ptr<Solution> commandSolution(std::vector<std::string> command) {
  return std::make_unique<CommandSolution>(std::move(command));
}

}  // namespace pounce::judge
