// Turns a running solution's crashes and passed limits into the result of its case.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

#include "judge/run/submission.hpp"
#include "process/child.hpp"

namespace pounce::judge {

/// The limit on bytes in a confined solution's folder, including the copies of its own files.
inline constexpr std::uint64_t writingLimit = std::uint64_t{128} << 20;

/// Holds a child to the limits for the length of one case.
class LimitMonitor {
 public:
  LimitMonitor(process::Child& child, const Limits& limits);

  /// When the next wait for the child should end, so that a flood is noticed soon.
  process::Deadline nextCheck() const;
  /// Counts bytes of standard output; standard error is counted by the child.
  void count(std::size_t bytes) { outputBytes_ += bytes; }
  /// After a wait: the limit that the child has passed, if any.
  std::optional<CaseResult> breach(process::Wait wait) const;
  /// The result for a child that failed, or that exited before it answered.
  CaseResult crash() const;

 private:
  CaseResult stop(Status status, std::string detail) const;
  CaseResult stop(CaseResult result) const;

  process::Child& child_;
  Limits limits_;
  process::Deadline deadline_;
  std::uint64_t earlierErrorBytes_;
  std::uint64_t outputBytes_ = 0;
};

/// Whether messages tell of something that the system did not permit.
bool showsRefusal(std::string_view printed);

/// The result for a program or a library that is not installed.
CaseResult resultOfMissing(const process::StartError& error);

}  // namespace pounce::judge
