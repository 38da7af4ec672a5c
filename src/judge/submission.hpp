// The user's code, as something that can be asked for answers. This is all that the judge knows of
// it, so it may be a process, a function of Python's or a worker in a page.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "judge/call.hpp"
#include "judge/status.hpp"

namespace pounce::judge {

/// For each case.
struct Limits {
  std::chrono::milliseconds time{};
  std::uint64_t memory = std::uint64_t{1} << 30;
  std::uint64_t output = std::uint64_t{64} << 20;
};

using CpuTime = std::chrono::microseconds;

struct SubmissionTraits {
  int casePercent = 100;              ///< Its share of the generated cases.
  bool canShareGlobals = false;       ///< False if it is started anew for each case.
  std::optional<bool> callsRandom{};  ///< Nothing if its source is not known.
  Strings warnings{};                 ///< From building it.
};

class Submission {
 public:
  /// Takes a case's place and its result, and says whether to go on.
  using Listener = std::function<bool(std::size_t, const CaseResult&)>;

  virtual ~Submission() = default;

  /// Starts the solution anew and gives it the cases in order. As on a practice site, each sees the
  /// globals that the earlier ones left. A solution that cannot be started at all gives its first
  /// case a `compileError` or a `missingProgram`. Returns the time that it took, without compiling.
  virtual CpuTime run(std::span<const TestCase> cases, const Limits& limits,
                      const Listener& listener) = 0;
  virtual SubmissionTraits traits() const = 0;
  /// Lines that check the case in the solution's own language; empty if that is not known.
  virtual std::string testFor(const TestCase& test) const = 0;
};

}  // namespace pounce::judge
