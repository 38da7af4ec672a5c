// The judge of the Practise page, which answers each request with one result. runtimes/judge.js
// calls it, and web/practise/messages.d.ts defines the requests.
#include <emscripten.h>

#include <nlohmann/json.hpp>

#include "json/json.hpp"
#include "judge/data.hpp"
#include "judge/json.hpp"
#include "judge/report.hpp"
#include "judge/snails/problem.hpp"
#include "wasm/judge/page_submission.hpp"

// clang-format off
EM_JS(void, postText, (const char* text), { Module.post(JSON.parse(UTF8ToString(text))); });
// clang-format on

namespace pounce::judge {
namespace {

void post(const char* kind, const Json& value) { postText(jsonLine({{kind, value}}).c_str()); }

const Problem& problemIn(const Json& request) {
  if (request.at("game") == "maze") return mazeProblem();
  const int stage = request.at("stage").get<int>();
  return stage == 0 ? snailsProblem() : snailsStage(stage);
}

const Language& languageIn(const Json& request) {
  return *findLanguage(request.at("language").get<std::string>(), {});
}

/// The latest suite is cached, since people submit to the same problem many times.
const Suite& suiteFor(const Problem& problem, const Language& language) {
  static std::optional<Suite> suite;
  static std::pair<const Problem*, int> madeFor;
  if (madeFor != std::pair(&problem, language.casePercent)) {
    suite.emplace(problem, defaultSeed, Effort::normal, language.casePercent);
    madeFor = {&problem, language.casePercent};
  }
  return *suite;
}

TestCase caseOf(const Problem& problem, const Call& call) {
  return {"", call, problem.solve(call)};
}

/// The command line's JSON, and what the page needs to draw it.
Json shownJson(const Problem& problem, const Report& report) {
  const CaseResult& result = report.result;
  Json json = reportJson(problem, report);
  json["title"] = titleOf(result.status);
  if (report.failing && problem.game == "snails") {
    json["wrongAt"] = firstWrongAnswer({report.failing->call, result.got});
  }
  return json;
}

Json caseResultJson(const Problem& problem, const TestCase& test, const CaseResult& result) {
  Report report{.result = result, .cases = 1};
  if (result.status != Status::compileError) report.failing = test;
  if (!result.hint.empty()) report.diagnosis = result.hint;
  Json json = shownJson(problem, report);
  if (result.got) json["output"] = result.printed;
  return json;
}

Json describe(const Problem& problem, const Language& language) {
  Json json{{"title", problem.title},
            {"function", problem.function},
            {"statement", dataFile("statements/" + std::string(problem.game) + ".txt")},
            {"starter", language.starters.find(problem.game)->second},
            {"stages", Json::array()}};
  for (const Call& call : problem.examples) {
    json["examples"].push_back(Json::parse(caseJsonText(problem, caseOf(problem, call))));
  }
  if (problem.game != "snails") return json;
  for (const auto& stage : snailsStages) {
    json["stages"].push_back({{"name", stage.name}, {"task", stage.task}});
  }
  return json;
}

Json runCases(const Problem& problem, PageSubmission& submission, const Json& given) {
  std::vector<TestCase> cases;
  for (const Json& item : given) {
    Call call{item.at(std::string(problem.parameters[0])).get<Strings>()};
    for (const std::string_view name : std::span(problem.parameters).subspan(1)) {
      call.numbers.push_back(item.at(std::string(name)).get<int>());
    }
    cases.push_back(caseOf(problem, call));
  }
  Json results = Json::array();
  submission.run(cases, {.time = problem.timeLimit}, [&](std::size_t at, const CaseResult& result) {
    results.push_back(caseResultJson(problem, cases[at], result));
    return result.status != Status::compileError && !result.passedLimit();
  });
  if (!submission.refusal()) return results;
  return Json::array({shownJson(problem, {.result = *submission.refusal()})});
}

Json submit(const Problem& problem, const Suite& suite, PageSubmission& submission) {
  bool hasFailed = false;
  submission.onResult = [&](const TestCase& test, const CaseResult& result) {
    if (!result.failed() || std::exchange(hasFailed, true)) return;
    post("firstFailure", caseResultJson(problem, test, result));
  };
  using Clock = std::chrono::steady_clock;
  Clock::time_point nextReport;
  const auto onProgress = [&](const Progress& progress) {
    if (Clock::now() < nextReport) return;
    nextReport = Clock::now() + std::chrono::milliseconds(100);
    post("progress",
         {{"stage", progress.stage}, {"done", progress.done}, {"total", progress.total}});
  };
  const Report report =
      judge(problem, suite, submission, {.time = problem.timeLimit}, Purpose::feedback, onProgress);
  return shownJson(problem,
                   submission.refusal() ? Report{.result = *submission.refusal()} : report);
}

Json resultFor(const Json& request) {
  const Problem& problem = problemIn(request);
  const Language& language = languageIn(request);
  const Json& action = request.at("action");
  if (action == "describe") return describe(problem, language);
  if (action == "prepare") return suiteFor(problem, language).cases().size();
  PageSubmission submission(problem, language, request.at("source").get<std::string>());
  if (action == "run") return runCases(problem, submission, request.at("cases"));
  return submit(problem, suiteFor(problem, language), submission);
}

}  // namespace

/// Under Asyncify this returns to JavaScript whenever it waits for the solution, so it posts its
/// result instead of returning it.
extern "C" EMSCRIPTEN_KEEPALIVE void answerForJudge(const char* request) {
  post("result", resultFor(Json::parse(request)));
}

}  // namespace pounce::judge
