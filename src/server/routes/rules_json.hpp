#pragma once

#include <nlohmann/json.hpp>

#include "maze/preset.hpp"
#include "report/json.hpp"

namespace pounce::server {

/// The five switches, as a case's `rules` object gives them.
inline report::Json rulesJson(const maze::Rules& rules) {
  return {{"first", nameOf(rules.first)},
          {"stay", rules.stay},
          {"stickyWalls", rules.stickyWalls},
          {"turnLimit", rules.turnLimit ? report::Json(*rules.turnLimit) : report::Json()},
          {"atLimit", nameOf(rules.atLimit)}};
}

}  // namespace pounce::server
