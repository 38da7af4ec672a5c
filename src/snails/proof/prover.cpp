#include "snails/proof/prover.hpp"

#include <algorithm>
#include <bit>
#include <unordered_set>

#include "snails/tables/store/table_set.hpp"

namespace pounce::snails::proof {
namespace {

/// Thrown from a leaf test to end a search that may read no more chunks. Returning "not safe"
/// instead would make the tree depend on what could be read.
struct ReadingSpent {};

/// What unpacking a chunk costs, in sixteenths of a node. A chunk has a word for each placement of
/// the attacker, so a larger army has larger chunks.
std::uint64_t unpackingCost(PieceCounts attacker) { return attacker.size() >= 3 ? 256 : 16; }

bool hasOnlyRabbits(const Position& position) {
  const Side attacker = position.toMove();
  return position.cats(attacker) == 0 && (position.rabbits() & ~rabbitCells) == 0;
}

}  // namespace

// Rabbits never threaten a snail on a cell of the other colour, so the defender leaves it there
// while another piece can move. If the snail has to step onto the rabbits' colour, it has three or
// more neighbours of the safe colour, since the corners are safe. No cat of its own stands on one,
// because that cat could have made the move instead. The other snail can block only one of them, so
// the snail steps back.
bool isSafeByRules(const Position& position) {
  const Side attacker = position.toMove();
  if (std::has_single_bit(position.pieces(attacker))) return true;
  return hasOnlyRabbits(position) && !contains(rabbitCells, position.snail(opponent(attacker)));
}

bool Prover::isInTables(const Position& position) const {
  return tables_ != nullptr && std::popcount(position.occupied()) <= tables_->mostPieces();
}

bool Prover::isSafeWithoutProof(const Position& position) const {
  return isSafeByRules(position) || (isInTables(position) && tables_->wins(position) == false);
}

bool Prover::mayRead(const StoredSet::Slot& slot, Reading reading) const {
  if (reading == Reading::anything || !set_.hasPrice(slot)) return true;
  return reading == Reading::withinAllowance && set_.isAllowanceLeft();
}

bool Prover::isLeaf(const Position& position, Reading reading) const {
  if (isSafeWithoutProof(position)) return true;
  const std::optional<StoredSet::Bit> bit = set_.locate(position);
  return bit && mayRead(bit->slot, reading) && set_.read(*bit);
}

SearchResult Prover::search(const Position& position, const SearchBudget& budget, Reading reading) {
  // A leaf counts as cheap if this search has already read its chunk. Going by the shared cache
  // instead could give the same query a different tree.
  std::unordered_set<std::uint64_t> touched;
  std::uint64_t unpacking = 0;
  const auto covers = [&](const Position& leaf, bool mayTouchMore) {
    if (isSafeWithoutProof(leaf)) return true;
    const std::optional<StoredSet::Bit> bit = set_.locate(leaf);
    if (!bit) return false;
    if (!touched.contains(chunkKey(bit->slot))) {
      if (!mayTouchMore) return false;
      constexpr std::uint64_t nodesOfGrace = 384;
      unpacking += unpackingCost(bit->slot.material.blue);
      const bool isTooMuch = unpacking / 16 > std::max(budget.nodes, nodesOfGrace);
      if (isTooMuch || !mayRead(bit->slot, reading)) throw ReadingSpent();
      touched.insert(chunkKey(bit->slot));
    }
    return set_.read(*bit);
  };
  const Leaves leaves{
      .covers = [&](const Position& leaf) { return covers(leaf, true); },
      .coversCheaply = [&](const Position& leaf) { return covers(leaf, false); },
      .distance = [&](const Position& from) { return distance(from, Leaves::farthest - 1); }};
  try {
    SearchResult result = findTree(position, opponent(position.toMove()), leaves, budget);
    result.nodes = std::max(result.nodes, unpacking / 16);
    return result;
  } catch (const ReadingSpent&) {
    return {.nodes = unpacking / 16};
  }
}

int Prover::distance(const Position& position, int most) const {
  if (isSafeByRules(position) || isInTables(position)) return 0;
  const std::optional<Material> material = Material::of(position);
  const Oriented oriented = Oriented::of(position);
  const bool hasRows = material && set_.source().hasRows(oriented.material());
  if (hasRows && isNearRow(oriented, 0)) return 0;
  if (hasOnlyRabbits(position)) return 1;
  if (!hasRows) return Leaves::unreachable;
  for (int moves = 1; moves <= most; ++moves) {
    if (isNearRow(oriented, moves)) return moves;
  }
  return most + 1;
}

/// Whether `moves` moves can bring the defender to a placement that has a row. Only the size of the
/// attacker's army matters here, and not where it stands.
bool Prover::isNearRow(const Oriented& position, int moves) const {
  if (moves == 0) return set_.source().locate(position).has_value();
  auto& known = nearness_[position.material().id() * Leaves::farthest + moves];
  if (const auto found = known.find(position.defender); found != known.end()) return found->second;
  const bool isNear = std::ranges::any_of(movesOf(position.defender), [&](Move move) {
    return isNearRow({canonical(position.defender.after(move)).placement, position.attacker},
                     moves - 1);
  });
  known.emplace(position.defender, isNear);
  return isNear;
}

}  // namespace pounce::snails::proof
