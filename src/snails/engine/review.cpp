// A move is judged by how much of its player's winning chances it gave away, so a rabbit lost in an
// even game counts for more than one lost in a won game. In a lopsided game the chances hardly move
// whatever is played, so lost pieces and mates are also checked for directly. These judgements rest
// on estimates, so none counts against a move that is known to keep the result.
#include "pounce/review.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

#include "base/resources.hpp"
#include "snails/engine/network.hpp"
#include "snails/engine/threads.hpp"

namespace pounce::snails {
namespace {

constexpr std::uint64_t reviewNodes = 100'000;

/// From -1, lost, to 1, won.
double winningChances(const Score& score) { return std::tanh(score.value / 300.0); }

std::optional<Judgement> judgementByChances(const Score& best, const Score& played) {
  const double lost = winningChances(best) - winningChances(played);
  if (lost >= 0.45) return Judgement::blunder;
  if (lost >= 0.28) return Judgement::mistake;
  if (lost >= 0.15) return Judgement::inaccuracy;
  return {};
}

constexpr int noMate = std::numeric_limits<int>::max();

int movesToMate(const Score& score) {
  return score.matePlies && score.value > 0 ? (*score.matePlies + 1) / 2 : noMate;
}

int movesToBeMated(const Score& score) {
  return score.matePlies && score.value < 0 ? *score.matePlies / 2 : noMate;
}

/// Whether the first mate is short enough to see, and clearly sooner than the other. Nobody is
/// blamed for missing a deep mate, or for a difference of a move or two.
bool isMuchSooner(int mateMoves, int otherMateMoves) {
  constexpr int deepestSeen = 5;
  constexpr int leastGap = 3;
  return mateMoves <= deepestSeen && otherMateMoves - mateMoves >= leastGap;
}

/// In rabbits.
int materialLead(const Position& position, Side side) {
  const auto material = [&](Side owner) {
    return 2 * std::popcount(position.cats(owner)) + std::popcount(position.rabbits(owner));
  };
  return material(side) - material(opponent(side));
}

/// The mover's lead after two moves by each side, which is enough to show a fork, and after any
/// captures that follow at once.
int materialLeadAfter(const Position& start, const Variation& line) {
  constexpr std::size_t horizon = 4;
  Position position = start;
  for (std::size_t ply = 0; ply < line.moves.size(); ++ply) {
    if (ply >= horizon && !position.pieceAt(line.moves[ply].to)) break;
    position = position.after(line.moves[ply]);
  }
  return materialLead(position, start.toMove());
}

bool losesPiece(const Position& position, const Variation& best, const Variation& played) {
  // A sacrifice does not count as a loss if it wins, or if it scores nearly as well as the best
  // move.
  constexpr int leastDrop = 50;
  if (played.score.kind == ScoreKind::win) return false;
  if (!best.score.matePlies && best.score.value - played.score.value < leastDrop) return false;
  return played.score.value < best.score.value &&
         materialLeadAfter(position, played) <
             std::min(materialLead(position, position.toMove()), materialLeadAfter(position, best));
}

MoveReview judgeMove(const Position& position, const Variation& best, const Variation& played) {
  MoveReview result{played.moves.front(), played.score, best.moves.front(), best.score,
                    judgementByChances(best.score, played.score)};
  const auto marked = [&](Oversight oversight) {
    result.oversight = oversight;
    result.judgement = std::max(result.judgement, std::optional(Judgement::mistake));
    return result;
  };
  if (isMuchSooner(movesToBeMated(played.score), movesToBeMated(best.score))) {
    return marked(Oversight::allowedMate);
  }
  if (isMuchSooner(movesToMate(best.score), movesToMate(played.score)) ||
      (movesToMate(best.score) == 1 && movesToMate(played.score) > 1)) {
    return marked(Oversight::missedMate);
  }
  if (losesPiece(position, best, played)) return marked(Oversight::lostPiece);
  return result;
}

/// Whether the move is known to keep the position's result. A proved draw counts as keeping it,
/// unless the position was known to be won.
bool keepsResult(const Score& before, const MoveReview& review) {
  if (Knowledge::of(review.score).atLeast >= Knowledge::of(before).atMost) return true;
  return review.provedSafe && review.score.kind == ScoreKind::draw && before.kind != ScoreKind::win;
}

MoveReview reviewMove(SearchThreads& engine, const Oracle& oracle, const Game& before, Move move,
                      const Budget& budget) {
  const auto analyse = [&](const SearchLimits& limits) {
    return engine.analyse(before, limits, budget, Purpose::review);
  };
  const Analysis analysis = analyse({.nodes = reviewNodes, .stop = budget.stop});
  const Variation& best = analysis.lines.at(0);
  const bool isBest = best.moves.front() == move;
  // Both moves get the same depth. Otherwise the deeper search would blame its move for trouble
  // that follows the other move too.
  const SearchLimits alone{.depth = std::max(analysis.depth, 1),
                           .nodes = 4 * reviewNodes,
                           .onlyMoves = {move},
                           .stop = budget.stop};
  const Analysis ofMove = isBest ? analysis : analyse(alone);
  Variation played = ofMove.lines.at(0);
  // The move's verdict must agree with that of the position after it, of which more may be known.
  Game after = before;
  after.play(move);
  const SearchControl control(alone, {});
  Findings findings = oracle.consult(after, {}, [&] { return budget.stop.stop_requested(); });
  if (oracle.proof) Proving(oracle, after, findings, control, Purpose::review).survey();
  played.score = combine(findings.position.beforeMove(), played.score);

  MoveReview review = judgeMove(before.position(), isBest ? played : best, played);
  review.provedSafe = std::ranges::count(ofMove.safeMoves, move) > 0;
  if (keepsResult(analysis.score, review)) {
    review.judgement.reset();
    if (review.oversight == Oversight::lostPiece) review.oversight.reset();
  }
  return review;
}

}  // namespace

std::vector<MoveReview> review(const Game& game, const ReviewOptions& options,
                               const Budget& budget) {
  const Oracle oracle = Oracle::open({.tables = options.tables,
                                      .proof = options.proof,
                                      .openTables = options.openTables,
                                      .openProof = options.openProof});
  // All tables are built first. Otherwise the early moves would be judged without tables that a
  // second review would have, and the two reviews could differ.
  for (const Position& position : game.positions()) oracle.prepare(position, budget);
  SearchThreads engine({.hashMegabytes = 4}, &Network::builtIn(), oracle);
  Game before(game.positions().front());
  std::vector<MoveReview> reviews;
  const auto reportProgress = [&] {
    checkpoint(budget, {"Looking for mistakes", reviews.size(), game.moves().size()});
  };
  for (const Move move : game.moves()) {
    reportProgress();
    reviews.push_back(reviewMove(engine, oracle, before, move, budget));
    before.play(move);
  }
  reportProgress();  // It throws if a stop request cut the last search short.
  return reviews;
}

}  // namespace pounce::snails
