#include "report/proof/standing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "report/proof/move_names.hpp"
#include "report/tables/verdicts.hpp"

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

std::string openingText(const snails::Opening& opening) {
  std::string text;
  for (const auto& [move, result] : opening.moves) {
    text += fmt::format("{}  {}\n", toString(move), result ? keyOf(*result) : "not proved");
  }
  return text;
}

Json openingJson(const snails::Opening& opening) {
  Json moves = Json::array();
  for (const auto& [move, result] : opening.moves) {
    moves.push_back({{"move", toString(move)}, {"result", result ? Json(keyOf(*result)) : Json()}});
  }
  return {{"proof", checksumText(opening.proofChecksum)}, {"moves", std::move(moves)}};
}

std::string checksumText(std::uint64_t checksum) { return fmt::format("{:016x}", checksum); }

}  // namespace pounce::report
