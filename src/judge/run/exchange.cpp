#include "judge/run/exchange.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace pounce::judge {
namespace {

/// A solution that runs out of time with this much printed is told about the printing.
constexpr std::uint64_t floodBytes = std::uint64_t{256} << 10;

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

}  // namespace

std::string callLines(std::span<const TestCase> cases) {
  std::string lines;
  for (const TestCase& test : cases) {
    for (const int number : test.call.numbers) lines += fmt::format(" {}", number);
    for (const std::string& text : test.call.strings) lines.append(1, '\t').append(text);
    lines += '\n';
  }
  return lines;
}

CaseResult resultOfAnswer(const TestCase& test, std::optional<Value> got, std::string_view text) {
  if (got && got->index() == test.expected.index()) {
    const Status status = *got == test.expected ? Status::passed : Status::wrongAnswer;
    return {.status = status, .got = std::move(got)};
  }
  const std::string_view wanted = std::holds_alternative<bool>(test.expected)
                                      ? "true or false"
                                      : R"(one list of strings, such as ["OK","INVALID"])";
  std::string given = splitWords(text).empty() ? "nothing" : printable(text, 200);
  if (got) given = printable(jsonText(*got), 200);
  return {.status = Status::unreadableOutput,
          .detail = fmt::format("The answer must be {}, but it was: {}", wanted, given)};
}

CaseResult resultOfMessage(const TestCase& test, std::string_view message) {
  return resultOfAnswer(test, valueOfMessage(message), message.substr(message.find(' ') + 1));
}

std::optional<CaseResult> resultOfRefusal(std::string_view message) {
  if (message == "rejected") {
    return CaseResult{.status = Status::compileError, .detail = "It has a syntax error."};
  }
  if (message != "unloaded") return {};
  return CaseResult{.status = Status::compileError,
                    .detail =
                        "A statement failed while the file was loaded, and the solution needs "
                        "what it was to define. If it reads input, take that out."};
}

CaseResult resultOfNoFunction(const Language& language, const Problem& problem) {
  return {.status = Status::compileError,
          .detail = fmt::format(
              "It has no function {} that takes {}, either free or as a public member of a class "
              "Solution.",
              language.functionFor(problem),
              problem.parameters.size() == 1 ? "a list of strings"
                                             : "a list of strings and two whole numbers")};
}

CaseResult resultOfTimeout(const Limits& limits, std::uint64_t printed) {
  const double seconds = std::chrono::duration<double>(limits.time).count();
  if (printed >= floodBytes) {
    return {.status = Status::outputLimit,
            .detail = fmt::format("It had printed {} for one case when its {} s ran out.",
                                  sizeText(printed), seconds)};
  }
  return {.status = Status::timeLimit,
          .detail = fmt::format("It gave no answer in {} s: it loops for ever, or is too slow.",
                                seconds)};
}

CaseResult resultOfFlood(const Limits& limits) {
  return {.status = Status::outputLimit,
          .detail = fmt::format("It printed more than {} for one case.", sizeText(limits.output))};
}

std::optional<CaseResult> resultOfNoMemory(const Limits& limits, std::string_view errors) {
  constexpr std::array signs{
      "std::bad_alloc",          "MemoryError",          "heap out of memory",
      "OutOfMemoryException",    "out-of-memory",        "Array buffer allocation failed",
      "allocation-size-too-big", "memory allocation of", "runtime: out of memory"};
  const std::string_view last =
      errors.substr(errors.size() - std::min<std::size_t>(errors.size(), 4096));
  const auto shows = [&](const char* sign) { return last.find(sign) != last.npos; };
  if (std::ranges::none_of(signs, shows)) return {};
  return CaseResult{
      .status = Status::memoryLimit,
      .detail = fmt::format("It ran out of memory; the limit is {}.", sizeText(limits.memory))};
}

}  // namespace pounce::judge
