// Quick games of the engine against itself, from varied starts.
#pragma once

#include <optional>
#include <vector>

#include "snails/engine/network.hpp"
#include "trainer/recording.hpp"

namespace pounce::snails {

/// Without a network, the games use the plain evaluation.
std::vector<Sample> playGames(const Series& series, const std::optional<Network>& worth = {});

}  // namespace pounce::snails
