#include "snails/engine/proving.hpp"

#include <algorithm>

namespace pounce::snails {
namespace {

using proof::Reading;

// These count the nodes of the search for trees, which cost some thirty times as much as the
// engine's.
constexpr std::uint64_t nodesAtAGlance = 64;
constexpr std::uint64_t nodesForOneTree = proof::SafePlay::mostNodes;
constexpr std::uint64_t nodesForSmallTree = 512;

/// The nodes that the large searches for trees may take in all during one search of the engine.
/// Once they are spent, each move still gets `nodesForSmallTree`.
std::uint64_t nodesForLargeTrees(const SearchLimits& limits, Purpose purpose) {
  if (purpose == Purpose::review) return 0;
  return std::min(limits.nodes.value_or(UINT64_MAX) / 2, 4 * nodesForOneTree);
}

}  // namespace

Proving::Proving(const Oracle& oracle, const Game& game, Findings& findings,
                 const SearchControl& control, Purpose purpose)
    : position_(game.position()),
      findings_(findings),
      control_(control),
      purpose_(purpose),
      prover_(proof::StoredSet::of(*oracle.proof), oracle.tables ? &oracle.tables->set() : nullptr),
      nodesLeft_(nodesForLargeTrees(control.limits(), purpose)) {
  const proof::StoredSet& set = proof::StoredSet::of(*oracle.proof);
  if (purpose != Purpose::review) set.allowOneMove();
  if (purpose == Purpose::play) play_.emplace(set, game, position_.toMove());
}

bool Proving::isLate(int quarters) const {
  const std::optional<Duration> time = control_.allocation().maximum;
  return control_.limits().stop.stop_requested() ||
         (time && control_.elapsed() >= *time / 4 * quarters);
}

bool Proving::hasTree(const Position& position, std::uint64_t nodes, int quarters) {
  if (isLate(quarters)) return false;
  const Reading reading =
      purpose_ == Purpose::review ? Reading::nothingNew : Reading::withinAllowance;
  return prover_.search(position, {nodes, [&] { return isLate(quarters); }}, reading)
      .tree.has_value();
}

void Proving::survey() {
  const bool isThorough = purpose_ != Purpose::review;
  const Reading reading = isThorough ? Reading::anything : Reading::nothingNew;
  const MoveList legal = position_.legalMoves();
  if (legal.empty() && position_.threats() == 0) findings_.addNotLost(position_.toMove());
  for (const Move move : legal) {
    if (prover_.isLeaf(position_.after(move), reading)) findings_.addSafe(position_, move);
  }
  if (prover_.isLeaf(position_, reading) ||
      hasTree(position_, isThorough ? nodesForOneTree / 2 : nodesForSmallTree, 1)) {
    findings_.addWaiterHolds(position_);
  }
  for (const Move move : isThorough ? legal : MoveList()) {
    if (std::ranges::count(findings_.safeMoves, move) > 0) continue;
    if (hasTree(position_.after(move), nodesAtAGlance, 1)) findings_.addSafe(position_, move);
  }
}

bool Proving::prove(Move move) {
  const Knowledge known = findings_.of(move);
  if (known.atLeast >= Result::draw) return true;
  if (known.atMost == Result::loss || std::ranges::count(tried_, move) > 0) return false;
  tried_.push_back(move);
  const Position next = position_.after(move);
  bool isSafe = play_ ? play_->isSafe(next) : prover_.isLeaf(next);
  if (!isSafe && !isLate(3)) {
    const std::uint64_t nodes = std::clamp(nodesLeft_, nodesForSmallTree, nodesForOneTree);
    const std::uint64_t used =
        play_ ? play_->prove(next, {nodes, [&] { return isLate(3); }}) : nodes;
    nodesLeft_ -= std::min(used, nodesLeft_);
    isSafe = play_ ? play_->isSafe(next) : hasTree(next, nodes, 3);
  }
  if (isSafe) findings_.addSafe(position_, move);
  return isSafe;
}

bool Proving::mayProve(Move move) const {
  return findings_.of(move).atLeast >= Result::draw || !isLate(3) ||
         play_->mayBeSafe(position_.after(move));
}

void Proving::secureOneOf(const std::vector<Move>& moves) {
  std::vector<Position> positions;
  positions.reserve(moves.size());
  for (const Move move : moves) positions.push_back(position_.after(move));
  if (!play_->secureOneOf(positions)) return;
  for (const Move move : moves) {
    if (play_->isSafe(position_.after(move))) findings_.addSafe(position_, move);
  }
}

void Proving::lookAtWaiter() {
  if (prover_.isLeaf(position_, Reading::nothingNew)) findings_.addWaiterHolds(position_);
}

}  // namespace pounce::snails
