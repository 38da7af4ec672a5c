// Combines the search with the proof. The engine chooses as it always does, and its choice is then
// proved. Perfect play sets aside a move that it cannot prove, unless that move mates by force.
#include <algorithm>
#include <functional>

#include "pounce/errors.hpp"
#include "snails/engine/threads.hpp"

namespace pounce::snails {
namespace {

/// Perfect play may leave the proved positions to follow a forced mate. A later search may spend
/// this many nodes on finding that mate again.
constexpr std::uint64_t nodesToFindMateAgain = 1'000'000;

}  // namespace

bool SearchThreads::proveBestMoves(Root& root, const SearchLimits& limits) const {
  Proving& proving = *root.proving;
  const std::span best = std::span(root.moves).first(linesToSearch(root, limits));
  bool allStand = true;
  for (RootMove& move : best) {
    if (move.value >= leastMateValue) continue;
    const bool isSafe = move.value > -leastMateValue && proving.prove(move.pv.front());
    if (proving.isForPlay()) {
      move.mustMate = !isSafe;
      allStand = allStand && isSafe;
    } else if (isSafe && options_.skill == EngineOptions::fullSkill) {
      move.known = root.findings.of(move.pv.front());
    }
  }
  if (!proving.isForPlay()) sortBestFirst(best);
  if (allStand) return true;
  for (RootMove& move : root.moves) {
    move.mustMate = move.mustMate || !proving.mayProve(move.pv.front());
  }
  std::stable_partition(root.moves.begin(), root.moves.end(), [](const RootMove& move) {
    return !move.mustMate || move.value >= leastMateValue;
  });
  return false;
}

void SearchThreads::keepToProvedMoves(Root& root, const SearchLimits& limits) {
  while (!proveBestMoves(root, limits)) {
  }
  const auto isSafe = [&](const RootMove& move) {
    return move.value >= leastMateValue ||
           root.findings.of(move.pv.front()).atLeast >= Result::draw;
  };
  if (!root.findings.table && std::ranges::none_of(root.moves, isSafe)) {
    std::vector<Move> moves;
    moves.reserve(root.moves.size());
    for (const RootMove& move : root.moves) moves.push_back(move.pv.front());
    root.proving->secureOneOf(moves);
  }
  for (RootMove& move : root.moves) move.mustMate = !isSafe(move);
  std::stable_partition(root.moves.begin(), root.moves.end(), std::not_fn(&RootMove::mustMate));
  root.proving->lookAtWaiter();
  const auto hasMove = [&] { return std::ranges::any_of(root.moves, &RootMove::isPlayable); };
  if (!hasMove() && !root.findings.table && root.game.moves().size() >= 2)
    seekMateAgain(root, limits);
  if (!hasMove()) {
    const Position& position = root.game.position();
    throw ResourceError(whyNotPerfect(position, position.toMove(), *oracle_.proof));
  }
  std::erase_if(root.moves, std::not_fn(&RootMove::isPlayable));
}

/// An engine that has left the proved positions to follow a mate must find that mate again, so this
/// search ignores the clock.
void SearchThreads::seekMateAgain(Root& root, const SearchLimits& limits) {
  root.proving.reset();
  std::stop_source found;
  const SearchLimits further{.nodes = nodesToFindMateAgain,
                             .contempt = limits.contempt,
                             .stop = found.get_token(),
                             .onDepth = [&](const Analysis&) {
                               if (root.moves.front().value >= decisiveValue) found.request_stop();
                             }};
  SearchControl control(further, {});
  for (RootMove& move : root.moves) move.mustMate = false;
  iterativeDeepening(root, control, maxDepth);
  for (RootMove& move : root.moves) move.mustMate = true;
}

void SearchThreads::requireSafeReplies(const Game& game) {
  if (!oracle_.proof) return;
  const Position& position = game.position();
  const Side waiter = opponent(position.toMove());
  const proof::StoredSet& set = proof::StoredSet::of(*oracle_.proof);
  if (proof::SafePlay(set, game, waiter).secureOneOf({position})) return;
  // The tables may cover the position, or the waiting side may be giving mate.
  Root root{game, {}, rootMoves(position, {})};
  oracle_.prepare(position, {});
  if (tablebases_) tablebases_->refresh();
  root.findings = oracle_.consult(game, {}, [] { return false; });
  if (root.findings.position.atMost != Result::win) return;
  const SearchLimits limits{.nodes = nodesToFindMateAgain};
  SearchControl control(limits, {});
  if (!root.moves.empty()) searchOnAllThreads(root, control);
  if (!root.moves.empty() && root.moves.front().value <= -decisiveValue) return;
  throw ResourceError(whyNotPerfect(position, waiter, *oracle_.proof));
}

}  // namespace pounce::snails
