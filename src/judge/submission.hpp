// The user's code, as something that can be asked for answers. The judge uses only this interface,
// so the code may run in a process, as a Python function or in a web page's worker.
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

/// These limits apply to each case separately.
struct Limits {
  std::chrono::milliseconds time{};
  std::uint64_t memory = std::uint64_t{1} << 30;
  std::uint64_t output = std::uint64_t{64} << 20;
};

using CpuTime = std::chrono::microseconds;

struct SubmissionTraits {
  int casePercent = 100;              ///< The percentage of the generated cases that it is given.
  bool canShareGlobals = false;       ///< False if it is started anew for each case.
  std::optional<bool> callsRandom{};  ///< Whether it uses random numbers; unset without source.
  Strings warnings{};                 ///< Warnings from building it.
};

class Submission {
 public:
  /// Takes a case's index and its result, and returns whether to go on.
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
