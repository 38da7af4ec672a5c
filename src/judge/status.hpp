#pragma once

#include <optional>
#include <string>

#include "judge/call.hpp"

namespace pounce::judge {

enum class Status {
  passed,
  wrongAnswer,
  compileError,
  missingProgram,  ///< A toolchain, a library or the command is not there.
  crash,
  timeLimit,
  memoryLimit,
  outputLimit,
  unreadableOutput,
  unstable,    ///< The same call got different answers.
  notJudged,   ///< In grading: the file could not be read, or resources ran out.
  noSolution,  ///< In a class: nothing that the student handed in defines the function.
};

/// The result of running a solution on one case.
struct CaseResult {
  Status status = Status::passed;
  std::optional<Value> got{};  ///< Set exactly when it passed or gave a wrong answer.
  std::string detail{};        ///< A printable sentence, for every other status.
  std::string printed{};       ///< What the solution or its compiler wrote, as it came.
  std::string hint{};          ///< The usual cause of such a message, in the language's own terms.

  bool failed() const { return status != Status::passed; }
  /// False if the status says nothing about the solution's quality.
  bool wasJudged() const { return status != Status::missingProgram && status != Status::notJudged; }
  bool passedLimit() const {
    return status == Status::timeLimit || status == Status::memoryLimit ||
           status == Status::outputLimit;
  }
  bool sameAs(const CaseResult& other) const { return status == other.status && got == other.got; }
};

}  // namespace pounce::judge
