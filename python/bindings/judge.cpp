// The judge's core. pounce/_judge.py runs the solution for it.
#include "judge/judge.hpp"

#include "bindings/bind.hpp"
#include "bindings/work.hpp"
#include "judge/json.hpp"
#include "judge/report.hpp"
#include "judge/run/exchange.hpp"
#include "judge/run/language.hpp"

namespace pounce::python {

namespace {

/// A function gets the same share of the generated cases as a Python file.
int casePercent() { return judge::findLanguage("python", "")->casePercent; }

/// Its `worker` is a `pounce._worker.Worker`.
class FunctionSubmission final : public judge::Submission {
 public:
  FunctionSubmission(nb::handle worker, std::string name)
      : worker_(worker), name_(std::move(name)) {}

  judge::CpuTime run(std::span<const judge::TestCase> cases, const judge::Limits& limits,
                     const Listener& listener) override {
    worker_.attr("stop")();
    std::chrono::duration<double> spent{};
    for (std::size_t index = 0; index < cases.size(); ++index) {
      const judge::Call& call = cases[index].call;
      const nb::object reply = worker_.attr("ask")(
          call.strings, call.numbers, std::chrono::duration<double>(limits.time).count(),
          limits.memory, limits.output);
      spent += std::chrono::duration<double>(nb::cast<double>(reply.attr("seconds")));
      if (!listener(index, resultOf(cases[index], reply))) break;
    }
    return std::chrono::duration_cast<judge::CpuTime>(spent);
  }

  judge::SubmissionTraits traits() const override {
    return {.casePercent = casePercent(), .canShareGlobals = true};
  }

  std::string testFor(const judge::TestCase& test) const override {
    std::string call = name_ + '(' + judge::jsonText(test.call.strings);
    for (const int number : test.call.numbers) call += fmt::format(", {}", number);
    if (const bool* expected = std::get_if<bool>(&test.expected)) {
      return fmt::format("assert {}{})\n", *expected ? "" : "not ", call);
    }
    return fmt::format("assert {}) == {}\n", call, judge::jsonText(test.expected));
  }

 private:
  static judge::CaseResult resultOf(const judge::TestCase& test, nb::handle reply) {
    using enum judge::Status;
    const auto trouble = readField<std::string>(reply, "trouble");
    const auto text = readField<std::string>(reply, "text");
    judge::CaseResult result;
    if (trouble.empty()) {
      result = judge::resultOfAnswer(test, judge::readValue(text, test.expected), text);
    }
    for (const judge::Status status : {crash, timeLimit, memoryLimit, outputLimit}) {
      if (trouble == keyOf(status)) result = {.status = status, .detail = text};
    }
    if (result.failed()) result.printed = readField<std::string>(reply, "printed");
    return result;
  }

  nb::handle worker_;
  std::string name_;
};

const judge::Problem& problemNamed(const std::string& game, const std::optional<std::string>& rules,
                                   std::optional<int> stage) {
  if (game == "snails") {
    if (rules) throw InputError("rules are for the maze; Snails has only one set");
    return stage ? judge::snailsStage(*stage) : judge::snailsProblem();
  }
  if (stage) throw InputError("stages are for Snails; the maze has none");
  if (rules == "chase") return judge::mazeProblem(maze::Preset::chase);
  if (!rules || rules == "classic") return judge::mazeProblem();
  throw InputError(fmt::format("the rules {} are neither classic nor chase", shortRepr(*rules)));
}

std::vector<std::string> judgeWorker(nb::handle worker, Arg<std::string> name,
                                     Arg<std::string> game, Arg<std::optional<std::string>> rules,
                                     Arg<std::optional<int>> stage, Arg<std::uint64_t> seed,
                                     Arg<judge::Effort> effort, std::optional<double> seconds) {
  const judge::Problem& problem =
      problemNamed(game.read("game"), rules.read("rules"), stage.read("stage"));
  judge::Limits limits{.time = problem.timeLimit};
  if (seconds) {
    const bool isInRange = *seconds >= 0.001 && *seconds <= 3600;
    if (!isInRange) throw InputError("time_limit is in seconds, and must be from 0.001 to 3600");
    limits.time =
        std::chrono::round<std::chrono::milliseconds>(std::chrono::duration<double>(*seconds));
  }
  const std::uint64_t chosen = seed.read("seed");
  const judge::Effort size = effort.read("effort");
  const judge::Suite suite =
      briefly([&] { return judge::Suite(problem, chosen, size, casePercent()); });
  FunctionSubmission submission(worker, name.read("name"));
  const judge::Report report = judge::judge(problem, suite, submission, limits);
  return std::vector{reportJsonText(problem, report), reportText(problem, report, false)};
}

}  // namespace

void bindJudge(nb::module_& module) {
  module.def("judge_worker", judgeWorker, "worker"_a, "name"_a, "game"_a, "rules"_a.none(),
             "stage"_a.none(), "seed"_a, "effort"_a, "time_limit"_a.none(),
             "The report, as JSON and as text. `name` calls the solution in a test.");
}

}  // namespace pounce::python
