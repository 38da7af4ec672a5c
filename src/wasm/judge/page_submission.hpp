// A solution that the page runs in a worker of its own. web/practise/solution.js is the other half.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "judge/run/language.hpp"
#include "judge/submission.hpp"

namespace pounce::judge {

class PageSubmission final : public Submission {
 public:
  PageSubmission(const Problem& problem, const Language& language, std::string source);

  CpuTime run(std::span<const TestCase> cases, const Limits& limits,
              const Listener& listener) override;
  SubmissionTraits traits() const override;
  std::string testFor(const TestCase& test) const override;

  /// Why the page cannot judge this solution, if that has turned out to be so. The listener is
  /// given a compile error instead, since that ends the judging without an exception.
  const std::optional<CaseResult>& refusal() const { return refusal_; }

  /// Called with each result before the listener is, unless the solution has been refused.
  std::function<void(const TestCase&, const CaseResult&)> onResult;

 private:
  struct Event;

  static Event awaitEvent(const Limits& limits);
  std::optional<CaseResult> troubleIn(const Event& event, const Limits& limits);
  CaseResult explained(CaseResult result, const Event& event);
  CaseResult refuse(std::string_view reason);

  const Problem& problem_;
  const Language& language_;
  std::string source_;
  std::string form_;
  std::optional<CaseResult> refusal_;
};

}  // namespace pounce::judge
