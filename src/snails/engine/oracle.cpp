#include "snails/engine/oracle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/engine/evaluation.hpp"
#include "snails/engine/played_ending.hpp"
#include "snails/tables/index/value.hpp"
#include "snails/tables/store/table_set.hpp"

namespace pounce::snails {
namespace {

Knowledge byRules(const Game& game) {
  const Outcome outcome = game.outcome();
  if (outcome == Outcome::redWins || outcome == Outcome::blueWins) {
    return Knowledge::of(tables::mateVerdict(0));
  }
  const bool isDrawn = outcome != Outcome::ongoing || isDeadDraw(game.position());
  return isDrawn ? Knowledge::of(Verdict{}) : Knowledge{};
}

void addRules(Findings& findings, Game game) {
  findings.position = byRules(game);
  for (auto& [move, known] : findings.moves) {
    game.play(move);
    known = byRules(game).beforeMove();
    game.undo();
  }
}

void addTables(Findings& findings, const Game& game, tables::TableSet& set,
               const std::function<bool()>& mustStop) {
  const Position& position = game.position();
  if (std::popcount(position.occupied()) > set.mostPieces() + 1) return;
  findings.table = set.probe(position);
  std::vector<std::pair<KnownMove*, Verdict>> covered;
  for (KnownMove& each : findings.moves) {
    if (const auto after = set.probe(position.after(each.move)))
      covered.emplace_back(&each, *after);
  }
  findings.tableHits = static_cast<int>(covered.size());
  // The effort is bounded, so it goes to the best moves first.
  std::ranges::stable_sort(covered, tables::isBetter,
                           [](const auto& each) { return tables::beforeMove(each.second); });
  PlayedEnding ending(set, game, mustStop);
  for (const auto& [each, after] : covered) {
    each->known.narrow(ending.settle(position.after(each->move), after).beforeMove());
  }
}

}  // namespace

const Knowledge& Findings::of(Move move) const {
  return std::ranges::find(moves, move, &KnownMove::move)->known;
}

void Findings::addNotLost(Side side) {
  if (std::ranges::count(notLost, side) == 0) notLost.push_back(side);
  std::ranges::sort(notLost);
}

void Findings::addSafe(const Position& root, Move move) {
  addNotLost(root.toMove());
  // The list keeps the order of the legal moves, whichever was proved first.
  std::vector<Move> safe;
  for (const Move legal : root.legalMoves()) {
    if (legal == move || std::ranges::count(safeMoves, legal) > 0) safe.push_back(legal);
  }
  safeMoves = std::move(safe);
  const auto asked = std::ranges::find(moves, move, &KnownMove::move);
  if (asked != moves.end()) asked->known.narrow({.atLeast = Result::draw});
  summarise();
}

void Findings::addWaiterHolds(const Position& root) {
  addNotLost(opponent(root.toMove()));
  for (KnownMove& each : moves) each.known.narrow({.atMost = Result::draw});
  summarise();
}

/// A position is worth what its best move guarantees, and no more than any move could bring.
void Findings::summarise() {
  if (moves.empty()) return;
  std::ranges::stable_sort(moves, isBetter, &KnownMove::known);
  Knowledge best = moves.front().known;
  for (const KnownMove& each : moves) best.atMost = std::max(best.atMost, each.known.atMost);
  position.narrow(best);
}

Oracle Oracle::open(const EngineOptions& options) {
  Oracle oracle;
  if (options.openTables != nullptr) {
    oracle.tables = tables::Prober::of(*options.openTables);
  } else if (const auto& folder = options.tables) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(*folder, ignored) && *folder != Tables::defaultFolder()) {
      throw InputError(
          fmt::format("there is no folder \"{}\" of tables", printable(folder->string())));
    }
    oracle.tables = std::make_shared<tables::Prober>(*folder);
  }
  if (options.openProof != nullptr) {
    oracle.proof = *options.openProof;
  } else if (options.proof) {
    oracle.proof.emplace(*options.proof);
  }
  if (oracle.proof) oracle.proof->checkFiles();
  return oracle;
}

void Oracle::prepare(const Position& position, const Budget& budget) const {
  if (tables) tables->prepare(position, budget);
}

Findings Oracle::consult(const Game& game, const std::vector<Move>& onlyMoves,
                         const std::function<bool()>& mustStop) const {
  Findings findings;
  for (const Move move : game.position().legalMoves()) {
    if (onlyMoves.empty() || std::ranges::count(onlyMoves, move) > 0) {
      findings.moves.push_back({move});
    }
  }
  addRules(findings, game);
  if (tables) addTables(findings, game, tables->set(), mustStop);
  findings.summarise();
  return findings;
}

std::string whyNotPerfect(const Position& position, Side side, const Proof& proof) {
  return fmt::format(
      "perfect play is not possible for {} in {}: the proof{} does not cover it; choose another "
      "level",
      side == Side::red ? "Red" : "Blue", position.fen(),
      proof.start() == Position::start()
          ? ""
          : fmt::format(" is of another start, {}, and", proof.start().fen()));
}

}  // namespace pounce::snails
