// Quick games of the engine, with contempt, against its own search with a cruder evaluation.
#pragma once

#include <optional>
#include <vector>

#include "snails/engine/network.hpp"
#include "trainer/recording.hpp"

namespace pounce::snails {

/// A quiet sample that does not continue is one where the game was left or strayed; any other that
/// does not continue holds the result.
std::vector<Sample> sparGames(const Series& series, const Network& worth,
                              const std::optional<Network>& contempt = {});

}  // namespace pounce::snails
