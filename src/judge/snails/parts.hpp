// The parts of `snailsProblem()`; `Problem` says what each must do.
#pragma once

#include "judge/problem.hpp"

namespace pounce::judge {

std::vector<Case> snailsSuite(std::uint64_t seed);
Value solveSnails(const Call& call);
std::vector<Call> simplerGames(const Observation& failure);
std::optional<std::string> diagnoseSnails(const std::vector<Observation>& observations);
std::string explainGame(const Observation& failure, bool colour);

/// The place of the first answer that is wrong or missing; else that of the last request.
std::size_t firstWrongAnswer(const Observation& failure);

}  // namespace pounce::judge
