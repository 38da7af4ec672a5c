#include "snails/engine/tablebases.hpp"

#include <algorithm>

#include "snails/engine/evaluation.hpp"
#include "snails/retrograde/rows.hpp"
#include "snails/tables/store/table_set.hpp"

namespace pounce::snails {

Tablebases::Tablebases(tables::TableSet& tables) : tables_(tables) { refresh(); }

void Tablebases::refresh() {
  tables_.rescan();
  mostPieces_ = tables_.mostPieces();
  // Numbering the rows of the largest army takes a quarter of a second, so it is done now and not
  // during a timed search.
  for (const Material ending : endingsUpTo(mostPieces_)) {
    if (tables_.hasResults(ending)) retrograde::Rows::of(ending.red);
  }
}

std::optional<Value> Tablebases::probe(const Position& position, int ply,
                                       SearchControl& control) const {
  const std::optional<Verdict> verdict = tables_.probe(position);
  if (!verdict) return std::nullopt;
  control.addTableHits(1);
  if (verdict->result == Result::draw) return drawValue;
  const int sign = verdict->result == Result::win ? 1 : -1;
  if (!verdict->plies) {
    constexpr Value room = knownWinValue - decisiveValue - 2 * maxPly;
    return sign * (knownWinValue - ply) + std::clamp(evaluate(position, nullptr), -room, room);
  }
  if (position.pliesSinceCapture() + *verdict->plies > Game::quietPlyLimit) return std::nullopt;
  return sign * mateIn(ply + *verdict->plies);
}

void Tablebases::extendPv(Game game, RootMove& move, SearchControl& control) const {
  if (!isMate(move.value)) return;
  for (const Move step : move.pv) game.play(step);
  while (mayCover(game.position()) && !control.limitReached()) {
    // Along the best line every position has the root's value, from one side or the other.
    const int ply = static_cast<int>(move.pv.size()) + 1;
    const Value wanted = ply % 2 == 0 ? move.value : -move.value;
    const auto keepsValue = [&](Move candidate) {
      game.play(candidate);
      const bool keeps =
          probe(game.position(), ply, control) == wanted && game.outcome() != Outcome::repetition;
      game.undo();
      return keeps;
    };
    const MoveList steps = game.position().legalMoves();
    const Move* step = std::find_if(steps.begin(), steps.end(), keepsValue);
    if (step == steps.end()) return;
    move.pv.push_back(*step);
    game.play(*step);
  }
}

}  // namespace pounce::snails
