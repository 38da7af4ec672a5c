// The parts of `snailsProblem()`; `Problem` says what each must do.
#pragma once

#include "judge/problem.hpp"
#include "judge/snails/games.hpp"

namespace pounce::judge {

namespace snails_topic {
inline constexpr std::string_view moving = "moving";
inline constexpr std::string_view capturing = "capturing";
inline constexpr std::string_view threats = "threats";
inline constexpr std::string_view escapes = "escapes";
inline constexpr std::string_view endings = "endings";
inline constexpr std::string_view longGames = "long-games";
inline constexpr std::string_view mixed = "mixed";
}  // namespace snails_topic

std::vector<TestCase> aimedGames(std::uint64_t seed, int stage, std::span<const Call> examples);
void addGeneratedGames(std::uint64_t seed, int stage, std::size_t count,
                       std::vector<TestCase>& cases);
Value solveSnails(const Call& call);
std::vector<Call> shrinksOfGame(const Observation& failure);
std::optional<std::string> diagnoseSnails(std::span<const Observation> observations, int stage);
std::vector<Decision> decisionsInGame(const Observation& observation);
std::string explainGame(const Observation& failure, bool colour);

/// The index of the first answer that is wrong or missing, or else of the last request.
std::size_t firstWrongAnswer(const Observation& failure);

/// The pieces, other than the one that is asked to move, on which the answer depends.
snails::Bitboard decidingPieces(const Transition& transition);

}  // namespace pounce::judge
