#include "report/engine/analysis.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "pounce/notation.hpp"
#include "report/snails/reasons.hpp"
#include "report/snails/rulings.hpp"

namespace pounce::report {

namespace {

/// In the order of `ScoreKind`.
constexpr std::array<std::string_view, 6> scoreKindKeys{"estimate", "win",         "draw",
                                                        "loss",     "atLeastDraw", "atMostDraw"};

/// Empty if the score is only an estimate.
std::string verdictSentence(snails::Side mover, const snails::Score& score) {
  using snails::ScoreKind;
  if (score.kind == ScoreKind::estimate) return "";
  if (score.kind == ScoreKind::draw) return "Proved: a draw.";
  const bool isMovers = score.kind == ScoreKind::win || score.kind == ScoreKind::atLeastDraw;
  const std::string_view side = nameOf(isMovers ? mover : opponent(mover));
  if (score.matePlies) {
    return fmt::format("Proved: {} mates in {}.", side,
                       counted((*score.matePlies + 1) / 2, "move"));
  }
  if (score.kind == ScoreKind::win || score.kind == ScoreKind::loss) {
    return fmt::format(
        "Proved: {} wins. A result table does not say how soon, or whether the 200-ply rule comes "
        "first.",
        side);
  }
  return fmt::format("Proved: {} does not lose.", side);
}

}  // namespace

std::string scoreText(const snails::Score& score) {
  if (const std::optional<int> plies = score.matePlies) {
    return fmt::format("{} in {}", *plies % 2 == 1 ? "mates" : "mated", (*plies + 1) / 2);
  }
  if (score.kind == snails::ScoreKind::draw) return "draw";
  if (score.kind == snails::ScoreKind::win) return "wins";
  if (score.kind == snails::ScoreKind::loss) return "loses";
  return fmt::format("{:+.2f}", score.value / 100.0);
}

Json scoreJson(const snails::Score& score) {
  return {{"score", score.value},
          {"kind", scoreKindKeys.at(static_cast<std::size_t>(score.kind))},
          {"matePlies", score.matePlies ? Json(*score.matePlies) : Json()},
          {"scoreText", scoreText(score)}};
}

Json movesJson(const std::vector<snails::Move>& moves) {
  Json list = Json::array();
  for (const snails::Move move : moves) list.push_back(toString(move));
  return list;
}

Json analysisJson(const snails::Game& game, const snails::Analysis& analysis) {
  Json lines = Json::array();
  for (const snails::Variation& line : analysis.lines) {
    lines.push_back(scoreJson(line.score));
    lines.back()["moves"] = movesJson(line.moves);
  }
  Json knownMoves = Json::array();
  for (const auto& [move, score] : analysis.knownMoves) {
    knownMoves.push_back({{"move", toString(move)}});
    knownMoves.back().update(scoreJson(score));
  }
  Json notLost = Json::array();
  for (const snails::Side side : analysis.notLost) notLost.push_back(keyOf(side));
  return {{"bestMove", analysis.bestMove ? Json(toString(*analysis.bestMove)) : Json()},
          {"verdict", scoreJson(analysis.score)},
          {"lines", std::move(lines)},
          {"knownMoves", std::move(knownMoves)},
          {"notLost", std::move(notLost)},
          {"safeMoves", movesJson(analysis.safeMoves)},
          {"fen", game.position().fen()},
          {"outcome", keyOf(game.outcome())},
          {"depth", analysis.depth},
          {"nodes", analysis.nodes},
          {"tableHits", analysis.tableHits},
          {"timeMs", analysis.time.count()}};
}

std::string analysisText(const snails::Game& game, const snails::Analysis& analysis) {
  const std::string outcome = explainOutcome(game.outcome());
  if (!analysis.bestMove) return fmt::format("There is no move to play. {}\n", outcome);
  std::string text =
      fmt::format("Best move for {}: {} ({})\n", nameOf(game.position().toMove()),
                  toString(*analysis.bestMove), toString(snails::Request::of(*analysis.bestMove)));
  int rank = 0;
  for (const snails::Variation& line : analysis.lines) {
    text += fmt::format("{:>3}. {:>11} ", ++rank, scoreText(line.score));
    for (const snails::Move move : line.moves) text += ' ' + toString(move);
    text += '\n';
  }
  text += fmt::format("Depth {}, {} in {} ms", analysis.depth, counted(analysis.nodes, "node"),
                      analysis.time.count());
  if (analysis.tableHits > 0) text += ", " + counted(analysis.tableHits, "table hit");
  text += ".\n";
  if (game.outcome() != snails::Outcome::ongoing) {
    return text + fmt::format("A played game would be over here. {}\n", outcome);
  }
  const snails::Side mover = game.position().toMove();
  std::string verdict = verdictSentence(mover, analysis.score);
  // A safe move may throw a win away, so safe moves are listed only if no win is known.
  if (!analysis.safeMoves.empty() && analysis.score.kind != snails::ScoreKind::win) {
    verdict += fmt::format(" Safe for {}:", nameOf(mover));
    for (const snails::Move move : analysis.safeMoves) verdict += ' ' + toString(move);
    verdict += '.';
  }
  return verdict.empty() ? text : text + verdict + '\n';
}

}  // namespace pounce::report
