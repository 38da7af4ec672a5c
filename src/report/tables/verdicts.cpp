#include "report/tables/verdicts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "pounce/notation.hpp"
#include "report/snails/board.hpp"

namespace pounce::report {
namespace {

using snails::ProbeResult;

std::vector<std::string> movesWorth(const ProbeResult& result, const snails::Verdict& verdict) {
  std::vector<std::string> moves;
  for (const auto& move : result.moves) {
    if (move.verdict == verdict) moves.push_back(toString(move.move));
  }
  return moves;
}

/// Some verdicts may come from a result table and have no plies. Such a move counts as best if its
/// result is the best.
std::vector<std::string> bestMoves(const ProbeResult& result) {
  const snails::Verdict& best = result.verdict.value();
  std::vector<std::string> moves;
  for (const auto& [move, verdict] : result.moves) {
    if (verdict == best || (verdict.result == best.result && !(verdict.plies && best.plies))) {
      moves.push_back(toString(move));
    }
  }
  return moves;
}

std::string sentenceOn(const snails::Position& position, const ProbeResult& result) {
  if (!result.verdict) return fmt::format("No table covers this position: {}.", result.reason);
  const snails::Verdict& verdict = *result.verdict;
  const std::string_view mover = nameOf(position.toMove());
  const bool isDrawn = verdict.result == snails::Result::draw;
  if (result.moves.empty()) {
    return fmt::format("{} is {}.", mover, isDrawn ? "stalemated, which is a draw" : "mated");
  }
  if (isDrawn) return fmt::format("{} to move. Neither side can force mate.", mover);
  if (!verdict.plies) {
    return fmt::format("{} to move {}. A result table does not say how soon.", mover,
                       verdict.result == snails::Result::win ? "wins" : "loses");
  }
  return fmt::format("{} to move {} in {}.", mover,
                     verdict.result == snails::Result::win ? "mates" : "is mated",
                     counted(*verdict.plies, "ply", "plies"));
}

}  // namespace

std::string_view keyOf(snails::Result result) {
  if (result == snails::Result::draw) return "draw";
  return result == snails::Result::win ? "win" : "loss";
}

std::string verdictText(const snails::Verdict& verdict) {
  if (!verdict.plies) return std::string(keyOf(verdict.result));
  return fmt::format("{} in {}", keyOf(verdict.result), counted(*verdict.plies, "ply", "plies"));
}

Json verdictJson(const snails::Verdict& verdict) {
  return {{"result", keyOf(verdict.result)},
          {"plies", verdict.plies ? Json(*verdict.plies) : Json()}};
}

Json probeJson(const snails::Position& position, const ProbeResult& result) {
  Json json = {{"fen", position.fen()},
               {"result", nullptr},
               {"plies", nullptr},
               {"bestMoves", Json::array()},
               {"moves", Json::array()}};
  if (!result.verdict) {
    json["reason"] = result.reason;
    return json;
  }
  json.update(verdictJson(*result.verdict));
  json["bestMoves"] = bestMoves(result);
  for (const auto& move : result.moves) {
    Json entry = {{"move", toString(move.move)}};
    entry.update(verdictJson(move.verdict));
    json["moves"].push_back(std::move(entry));
  }
  return json;
}

std::string probeText(const ProbeResult& result) {
  if (!result.verdict) return "unknown: " + result.reason;
  const snails::Verdict& verdict = *result.verdict;
  if (result.moves.empty()) {
    return verdictText(verdict) +
           (verdict.result == snails::Result::draw ? ": stalemate" : ": mated");
  }
  return fmt::format("{}: {}", verdictText(verdict), fmt::join(bestMoves(result), " "));
}

std::string explainProbe(const snails::Position& position, const ProbeResult& result, bool colour) {
  std::string text =
      fmt::format("{}\n{}{}\n", position.fen(), drawBoard(position, {.colour = colour}),
                  sentenceOn(position, result));
  // The moves are ranked, so those with equal verdicts are adjacent.
  for (std::size_t next = 0; next < result.moves.size();) {
    const snails::Verdict& verdict = result.moves[next].verdict;
    const std::vector<std::string> moves = movesWorth(result, verdict);
    text += fmt::format("  {:<18} {}\n", verdictText(verdict), fmt::join(moves, " "));
    next += moves.size();
  }
  return text;
}

}  // namespace pounce::report
