// Turns a harness's messages and behaviour into the result of a case. Nothing here needs a process,
// so the web page uses it too. harnessed.cpp describes the messages.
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

/// Returns a pass, a wrong answer or unreadable output. `text` is shown if `got` is empty.
CaseResult resultOfAnswer(const TestCase& test, std::optional<Value> got, std::string_view text);
CaseResult resultOfMessage(const TestCase& test, std::string_view message);

/// The result for the messages "rejected" and "unloaded", or nothing for any other message.
std::optional<CaseResult> resultOfRefusal(std::string_view message);
/// The result for the message "missing".
CaseResult resultOfNoFunction(const Language& language, const Problem& problem);

/// The result for a case that ran out of time after printing `printed` bytes.
CaseResult resultOfTimeout(const Limits& limits, std::uint64_t printed);
CaseResult resultOfFlood(const Limits& limits);
/// Recognises an out-of-memory error at the end of `errors`, or returns nothing. A runtime may
/// refuse a large allocation before the judge has measured any excess.
std::optional<CaseResult> resultOfNoMemory(const Limits& limits, std::string_view errors);

}  // namespace pounce::judge
