#include "judge/run/limit_monitor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/run/exchange.hpp"

namespace pounce::judge {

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
    return stop(resultOfFlood(limits_));
  }
  if (wait == process::Wait::ended || std::chrono::steady_clock::now() < deadline_) return {};
  return stop(resultOfTimeout(limits_, printed));
}

CaseResult LimitMonitor::crash() const {
  const process::Exit exit = child_.end();
  if (auto result = resultOfNoMemory(limits_, child_.errors())) return stop(std::move(*result));
  return stop(Status::crash, fmt::format("It {}{}.", describe(exit),
                                         exit.succeeded() ? " without answering" : ""));
}

CaseResult LimitMonitor::stop(Status status, std::string detail) const {
  return stop({.status = status, .detail = std::move(detail)});
}

CaseResult LimitMonitor::stop(CaseResult result) const {
  child_.end();
  result.printed = child_.errors();
  return result;
}

bool showsRefusal(std::string_view printed) {
  const auto mentions = [&](const char* words) { return printed.find(words) != printed.npos; };
  return mentions("ermission denied") || mentions("not permitted") || mentions("AccessDenied");
}

CaseResult resultOfMissing(const process::StartError& error) {
  return {.status = Status::missingProgram,
          .detail = fmt::format("Nothing was judged: {}.", error.what())};
}

}  // namespace pounce::judge
