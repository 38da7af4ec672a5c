#include "report/engine/saved_game.hpp"

#include <nlohmann/json.hpp>

#include "report/engine/analysis.hpp"

namespace pounce::report {

Json savedGameJson(const snails::Game& game) {
  return {{"format", savedGameFormat},
          {"from", game.positions().front().fullFen()},
          {"moves", movesJson(game.moves())}};
}

}  // namespace pounce::report
