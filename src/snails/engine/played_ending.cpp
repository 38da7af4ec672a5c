#include "snails/engine/played_ending.hpp"

#include <algorithm>

#include "snails/rules/movegen.hpp"
#include "snails/rules/outcome.hpp"
#include "snails/tables/index/value.hpp"
#include "snails/tables/store/table_set.hpp"

namespace pounce::snails {
namespace {

/// The longest mate, in plies, in any distance table that has been built. A win from a result table
/// is assumed to take this long.
constexpr int longestKnownMate = 127;

int quietPliesLeft(const Position& position) {
  return Game::quietPlyLimit - position.pliesSinceCapture();
}

/// A bare snail can neither capture nor be captured, so nothing would reset the count of the
/// 200-ply rule.
bool isTooLateAgainstBareSnail(const Position& position, const Verdict& table) {
  const Side loser = table.result == Result::loss ? position.toMove() : opponent(position.toMove());
  return table.plies > quietPliesLeft(position) && !moreThanOne(position.pieces(loser));
}

}  // namespace

PlayedEnding::PlayedEnding(tables::TableSet& tables, const Game& game,
                           const std::function<bool()>& mustStop)
    : tables_(tables), mustStop_(mustStop) {
  const std::vector<Position>& positions = game.positions();
  const auto recent =
      std::min<std::ptrdiff_t>(std::ssize(positions), game.position().pliesSinceCapture() + 1);
  for (auto at = positions.end() - recent; at != positions.end(); ++at) {
    if (std::count(at, positions.end(), *at) != 2) continue;
    closed_.push_back(*at);
    const std::optional<Verdict> table = tables_.probe(*at);
    if (!table || table->result == Result::draw) continue;
    const int plies = table->plies.value_or(0);
    nearestRepetition_ = std::min(nearestRepetition_.value_or(plies), plies);
  }
  reachedTwice_ = closed_.size();
}

Knowledge PlayedEnding::settle(const Position& position, const Verdict& table) {
  if (const std::optional<Verdict> played = playOut(position, table)) return Knowledge::of(*played);
  return {std::min(table.result, Result::draw), std::max(table.result, Result::draw), table.plies};
}

/// Whether the table's mate is sure to come before either draw. The distance falls along the
/// quickest win, so only a position that is nearer to mate than this one can be repeated.
bool PlayedEnding::comesInTime(const Position& position, const Verdict& table) const {
  const int plies = table.plies.value_or(longestKnownMate);
  const bool mayRepeat =
      position.pliesSinceCapture() > 0 && nearestRepetition_ && plies > *nearestRepetition_;
  return plies <= quietPliesLeft(position) && !mayRepeat;
}

std::optional<Verdict> PlayedEnding::playOut(const Position& position, const Verdict& table) {
  if (table.result == Result::draw) return table;
  const int occurrences = std::ranges::count(closed_, position) > 0 ? 3 : 1;
  const Outcome outcome = outcomeOf(position, hasMove(position), occurrences);
  if (outcome == Outcome::redWins || outcome == Outcome::blueWins) return tables::mateVerdict(0);
  if (outcome != Outcome::ongoing || isTooLateAgainstBareSnail(position, table)) return Verdict{};
  if (comesInTime(position, table)) return table;

  const auto earlier = mates_.find(position);
  if (earlier != mates_.end() && earlier->second.quietPlies >= position.pliesSinceCapture()) {
    return earlier->second.verdict;
  }
  // A result table does not tell which moves lead towards mate, so its endings are played out for
  // only one ply.
  const bool isBlind = !table.plies && closed_.size() > reachedTwice_;
  if (isBlind || --positionsLeft_ < 0 || mustStop_()) return std::nullopt;
  closed_.push_back(position);
  const std::optional<Verdict> played = playOutMoves(position, table.result);
  closed_.pop_back();
  // A draw may depend on the line that led here, so only mates are cached.
  if (played && played->result != Result::draw) {
    mates_.insert_or_assign(position, SettledMate{position.pliesSinceCapture(), *played});
  }
  return played;
}

std::optional<Verdict> PlayedEnding::playOutMoves(const Position& position, Result result) {
  std::vector<std::pair<Position, Verdict>> successors;
  for (const Move move : position.legalMoves()) {
    const Position next = position.after(move);
    const std::optional<Verdict> table = tables_.probe(next);
    if (!table) return std::nullopt;
    if (tables::beforeMove(*table).result == result) successors.emplace_back(next, *table);
  }
  std::ranges::stable_sort(successors, tables::isBetter,
                           [](const auto& next) { return tables::beforeMove(next.second); });
  // The winner needs one move that mates, and the loser one that draws.
  const Result goal = std::max(result, Result::draw);
  std::optional<Verdict> best;
  bool isOpen = false;
  for (const auto& [next, table] : successors) {
    const std::optional<Verdict> played = playOut(next, table);
    isOpen = isOpen || !played;
    if (!played) continue;
    const Verdict worth = tables::beforeMove(*played);
    if (worth.result == goal) return worth;
    if (!best || tables::isBetter(worth, *best)) best = worth;
  }
  return isOpen ? std::nullopt : best;
}

}  // namespace pounce::snails
