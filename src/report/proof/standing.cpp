#include "report/proof/standing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "report/proof/move_names.hpp"

namespace pounce::report {

std::string safeMovesText(bool holds, const std::vector<snails::Move>& moves) {
  if (!holds) return "not proved";
  if (moves.empty()) return "holds: stalemate";
  return fmt::format("holds: {}", fmt::join(moveNames(moves), " "));
}

Json safeMovesJson(const snails::Position& position, bool holds,
                   const std::vector<snails::Move>& moves) {
  return {{"fen", position.fen()}, {"holds", holds}, {"moves", moveNames(moves)}};
}

}  // namespace pounce::report
