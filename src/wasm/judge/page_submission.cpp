#include "wasm/judge/page_submission.hpp"

#include <emscripten.h>
#include <fmt/format.h>
#include <fnmatch.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "json/json.hpp"
#include "judge/run/exchange.hpp"
#include "judge/run/source_text.hpp"

// clang-format off
EM_JS(void, startSolution, (const char* source, const char* calls), {
  Module.startSolution(UTF8ToString(source), UTF8ToString(calls));
});
EM_ASYNC_JS(char*, nextEventText, (int milliseconds), {
  return stringToNewUTF8(await Module.nextEvent(milliseconds));
});
// clang-format on

namespace pounce::judge {

/// As `Event` in web/practise/messages.d.ts.
struct PageSubmission::Event {
  std::string message;
  std::string printed;
  std::uint64_t printedBytes = 0;
  CpuTime time{};
};

PageSubmission::PageSubmission(const Problem& problem, const Language& language, std::string source)
    : problem_(problem),
      language_(language),
      source_(solutionIn({"solution", std::move(source), &language}, problem).text) {}

CpuTime PageSubmission::run(std::span<const TestCase> cases, const Limits& limits,
                            const Listener& listener) {
  CpuTime time{};
  for (std::size_t next = 0; next < cases.size();) {
    const std::size_t first = next;
    startSolution(source_.c_str(), callLines(cases.subspan(first)).c_str());
    Limits forStart = limits;
    forStart.time = std::max<std::chrono::milliseconds>(limits.time, std::chrono::seconds(10));
    Event event = awaitEvent(forStart);
    std::optional<CaseResult> trouble = troubleIn(event, forStart);
    if (!trouble) form_ = event.message;
    const auto report = [&](const CaseResult& bare) {
      const CaseResult result = explained(bare, event);
      if (onResult && !refusal_) onResult(cases[next], result);
      return listener(next++, result) && !refusal_;
    };
    while (!trouble && next < cases.size()) {
      event = awaitEvent(limits);
      time += event.time;
      trouble = troubleIn(event, limits);
      if (!trouble && !report(resultOfMessage(cases[next], event.message))) return time;
    }
    // A case that runs out of memory after others is run again in a fresh start of the solution. As
    // on the command line, it is not blamed for what they leaked.
    if (!trouble || (trouble->status == Status::memoryLimit && next > first)) continue;
    if (!report(*trouble)) break;
  }
  return time;
}

SubmissionTraits PageSubmission::traits() const {
  return {.casePercent = language_.casePercent,
          .canShareGlobals = true,
          .callsRandom = callsRandomGenerator(source_)};
}

std::string PageSubmission::testFor(const TestCase& test) const {
  return testText(language_, problem_, test, form_);
}

PageSubmission::Event PageSubmission::awaitEvent(const Limits& limits) {
  char* const text = nextEventText(static_cast<int>(limits.time.count()));
  const Json json = Json::parse(text);
  std::free(text);
  return {json.at("message").get<std::string>(), json.at("printed").get<std::string>(),
          json.at("printedBytes").get<std::uint64_t>(),
          CpuTime(static_cast<std::int64_t>(json.at("milliseconds").get<double>() * 1000))};
}

std::optional<CaseResult> PageSubmission::troubleIn(const Event& event, const Limits& limits) {
  const std::string& message = event.message;
  if (event.printedBytes > limits.output) return resultOfFlood(limits);
  if (message.starts_with("lacks ")) return refuse(message.substr(6));
  if (message == "late") return resultOfTimeout(limits, event.printedBytes);
  if (message == "missing") return resultOfNoFunction(language_, problem_);
  if (message == "uncompiled") {
    return CaseResult{.status = Status::compileError, .detail = "The compiler refused it."};
  }
  if (message == "exhausted") {
    return CaseResult{.status = Status::memoryLimit,
                      .detail = "It used all the memory that the page gives it."};
  }
  if (message == "overflowed") {
    return CaseResult{.status = Status::crash,
                      .detail = "It overflowed the stack.",
                      .hint =
                          "your recursion never ends, or goes deeper than a browser allows. The "
                          "command line allows more."};
  }
  if (message != "crashed") return resultOfRefusal(message);
  return resultOfNoMemory(limits, event.printed)
      .value_or(CaseResult{.status = Status::crash, .detail = "It ended with an error."});
}

CaseResult PageSubmission::explained(CaseResult result, const Event& event) {
  result.printed = event.printed;
  if (result.got) return result;
  for (const std::string_view view : splitAt(event.printed, "\n")) {
    const std::string line(view);
    for (const Language::Hint& hint : language_.hints) {
      if (fnmatch(hint.line.c_str(), line.c_str(), 0) != 0) continue;
      if (!hint.lacks.empty()) {
        return refuse(fmt::format("it needs something that the page lacks ({})", printable(line)));
      }
      if (result.hint.empty()) result.hint = hint.diagnosis;
    }
  }
  return result;
}

CaseResult PageSubmission::refuse(std::string_view reason) {
  refusal_ = {.status = Status::notJudged,
              .detail = fmt::format("Nothing was judged: {}. Download the file, and give it to the "
                                    "command line's judge.",
                                    reason)};
  return {.status = Status::compileError};
}

}  // namespace pounce::judge
