#include "judge/run/limit_monitor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace pounce::judge {
namespace {

/// A solution that runs out of time with this much printed is told about the printing.
constexpr std::uint64_t floodBytes = std::uint64_t{256} << 10;

/// A runtime may refuse a request for memory before the judge sees any of it in use.
bool reportsOutOfMemory(const std::string& errors) {
  const std::string last =
      errors.substr(errors.size() - std::min<std::size_t>(errors.size(), 4096));
  const auto mentions = [&](const char* words) { return last.find(words) != std::string::npos; };
  return mentions("std::bad_alloc") || mentions("MemoryError") || mentions("heap out of memory") ||
         mentions("Array buffer allocation failed") || mentions("OutOfMemoryException") ||
         mentions("allocation-size-too-big") || mentions("out-of-memory") ||
         mentions("memory allocation of") || mentions("runtime: out of memory");
}

}  // namespace

LimitMonitor::LimitMonitor(process::Child& child, const Limits& limits)
    : child_(child),
      limits_(limits),
      deadline_(process::after(limits.time)),
      earlierErrorBytes_(child.errorBytes()) {}

process::Deadline LimitMonitor::nextCheck() const {
  return std::min(deadline_, process::after(std::chrono::milliseconds(20)));
}

std::optional<CaseResult> LimitMonitor::breach(process::Wait wait) const {
  const std::uint64_t printed = outputBytes_ + child_.errorBytes() - earlierErrorBytes_;
  if (wait == process::Wait::tooMuchMemory) {
    return stop(Status::memoryLimit,
                fmt::format("It used more than {} of memory.", sizeText(limits_.memory)));
  }
  if (wait == process::Wait::tooManyThreads) {
    return stop(Status::memoryLimit,
                fmt::format("It had more than {} processes and threads at once.",
                            grouped(process::Sandbox::mostThreads)));
  }
  if (wait == process::Wait::tooMuchWritten) {
    return stop(Status::outputLimit,
                fmt::format("It filled the {} of its temporary folder.", sizeText(writingLimit)));
  }
  if (wait == process::Wait::tooMuchOutput || printed > limits_.output) {
    return stop(Status::outputLimit,
                fmt::format("It printed more than {} for one case.", sizeText(limits_.output)));
  }
  if (wait == process::Wait::ended || std::chrono::steady_clock::now() < deadline_) return {};
  const double seconds = std::chrono::duration<double>(limits_.time).count();
  if (printed >= floodBytes) {
    return stop(Status::outputLimit, fmt::format("It had printed {} for one case when its {} s "
                                                 "ran out.",
                                                 sizeText(printed), seconds));
  }
  return stop(
      Status::timeLimit,
      fmt::format("It gave no answer in {} s: it loops for ever, or is too slow.", seconds));
}

CaseResult LimitMonitor::crash() const {
  const process::Exit exit = child_.end();
  if (reportsOutOfMemory(child_.errors())) {
    return stop(Status::memoryLimit,
                fmt::format("It ran out of memory; the limit is {}.", sizeText(limits_.memory)));
  }
  return stop(Status::crash, fmt::format("It {}{}.", describe(exit),
                                         exit.succeeded() ? " without answering" : ""));
}

CaseResult LimitMonitor::stop(Status status, std::string detail) const {
  child_.end();
  return {.status = status, .detail = std::move(detail), .printed = child_.errors()};
}

bool showsRefusal(std::string_view printed) {
  const auto mentions = [&](const char* words) { return printed.find(words) != printed.npos; };
  return mentions("ermission denied") || mentions("not permitted") || mentions("AccessDenied");
}

CaseResult resultOfMissing(const process::StartError& error) {
  return {.status = Status::missingProgram,
          .detail = fmt::format("Nothing was judged: {}.", error.what())};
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

}  // namespace pounce::judge
