#pragma once

#include <optional>
#include <string>

#include "judge/call.hpp"

namespace pounce::judge {

enum class Verdict {
  passed,
  wrongAnswer,
  compileError,
  missingProgram,  ///< The compiler, the interpreter or the command cannot be started.
  crash,
  timeLimit,
  memoryLimit,
  outputLimit,
  unreadableOutput,
  unstable,  ///< The same call got different answers.
};

/// How one run of a solution on one case went.
struct Outcome {
  Verdict verdict = Verdict::passed;
  std::optional<Value> got{};  ///< Set exactly when it passed or gave a wrong answer.
  std::string detail{};        ///< A printable sentence, for every other verdict.
  std::string printed{};       ///< What the solution or its compiler wrote, as it came.

  bool failed() const { return verdict != Verdict::passed; }
  bool sameAs(const Outcome& other) const { return verdict == other.verdict && got == other.got; }
};

}  // namespace pounce::judge
