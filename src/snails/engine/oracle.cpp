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

/// The draws of a played game only end it early, so they take nothing from the proof.
void addProof(Findings& findings, const Position& position, const Proof& proof) {
  findings.safeMoves = proof.safeMoves(position);
  const Side mover = position.toMove();
  const bool moverHolds =
      !findings.safeMoves.empty() || (findings.moves.empty() && proof.holds(position, mover));
  const bool waiterHolds = proof.holds(position, opponent(mover));
  for (const Side side : {Side::red, Side::blue}) {
    if (side == mover ? moverHolds : waiterHolds) findings.notLost.push_back(side);
  }
  for (auto& [move, known] : findings.moves) {
    if (std::ranges::count(findings.safeMoves, move) > 0) known.narrow({.atLeast = Result::draw});
    if (waiterHolds) known.narrow({.atMost = Result::draw});
  }
}

}  // namespace

const Knowledge& Findings::of(Move move) const {
  return std::ranges::find(moves, move, &KnownMove::move)->known;
}

Oracle Oracle::open(const std::optional<std::filesystem::path>& tablesFolder,
                    const std::optional<std::filesystem::path>& proofFolder) {
  Oracle oracle;
  if (tablesFolder) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(*tablesFolder, ignored) &&
        *tablesFolder != Tables::defaultFolder()) {
      throw InputError(
          fmt::format("there is no folder \"{}\" of tables", printable(tablesFolder->string())));
    }
    oracle.tables = std::make_shared<tables::Prober>(*tablesFolder);
  }
  if (proofFolder) {
    oracle.proof = std::make_shared<const Proof>(*proofFolder);
    oracle.proof->checkFiles();
  }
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
  if (proof) addProof(findings, game.position(), *proof);
  if (findings.moves.empty()) return findings;

  // A position is worth what its best move guarantees, and no more than any move could bring.
  std::ranges::stable_sort(findings.moves, isBetter, &KnownMove::known);
  Knowledge best = findings.moves.front().known;
  for (const KnownMove& each : findings.moves) {
    best.atMost = std::max(best.atMost, each.known.atMost);
  }
  findings.position.narrow(best);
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
