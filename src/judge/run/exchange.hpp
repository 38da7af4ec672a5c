// From what a harness says or does to the result of a case. Nothing here needs a process, so the
// page shares it. harnessed.cpp describes the messages.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "judge/run/language.hpp"
#include "judge/submission.hpp"

namespace pounce::judge {

std::string callLines(std::span<const TestCase> cases);

/// Passed, wrong or unreadable. `text` is shown if no value could be read from it.
CaseResult resultOfAnswer(const TestCase& test, std::optional<Value> got, std::string_view text);
CaseResult resultOfMessage(const TestCase& test, std::string_view message);

/// For "rejected" and "unloaded"; nothing for other messages.
std::optional<CaseResult> resultOfRefusal(std::string_view message);
/// For "missing".
CaseResult resultOfNoFunction(const Language& language, const Problem& problem);

/// For a case that had printed so many bytes when its time ran out.
CaseResult resultOfTimeout(const Limits& limits, std::uint64_t printed);
CaseResult resultOfFlood(const Limits& limits);
/// A runtime may refuse a request for memory before the judge sees any of it in use. Nothing if its
/// last words do not say so.
std::optional<CaseResult> resultOfNoMemory(const Limits& limits, std::string_view errors);

}  // namespace pounce::judge
