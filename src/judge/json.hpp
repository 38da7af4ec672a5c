// The judge's results as JSON.
#pragma once

#include <string>

#include "json/json.hpp"
#include "judge/judge.hpp"

namespace pounce::judge {

/// The case's `name`, its arguments by their names, and what is `expected`.
std::string caseJsonText(const Problem& problem, const TestCase& test);

Json reportJson(const Problem& problem, const Report& report);
std::string reportJsonText(const Problem& problem, const Report& report);

/// How many cases of each topic there are, and how many passed.
Json topicsJson(const Problem& problem, const Score& score);

/// Writes the JSON as one line of ASCII. A solution may print any bytes, and no control character
/// may reach a terminal.
std::string jsonLine(const Json& json);

}  // namespace pounce::judge
