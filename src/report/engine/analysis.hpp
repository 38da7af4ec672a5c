// What the engine found, for the command line and the server alike.
#pragma once

#include <string>
#include <vector>

#include "json/json.hpp"
#include "pounce/engine.hpp"

namespace pounce::report {

/// For the side to move: "+0.35" in rabbits, "mates in 3" or "mated in 2" in the winner's moves, or
/// "wins", "draw" or "loses".
std::string scoreText(const snails::Score& score);
/// `score`, `kind`, `matePlies` (or null) and `scoreText`.
Json scoreJson(const snails::Score& score);

/// ["a1a4", "a7a5"]
Json movesJson(const std::vector<snails::Move>& moves);

/// docs/playing.md lists the keys.
Json analysisJson(const snails::Game& game, const snails::Analysis& analysis);

/// The same analysis as lines of text.
std::string analysisText(const snails::Game& game, const snails::Analysis& analysis);

}  // namespace pounce::report
