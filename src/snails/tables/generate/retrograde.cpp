#include "snails/tables/generate/retrograde.hpp"

#include <algorithm>
#include <limits>
#include <mutex>

namespace pounce::snails::tables {
namespace {

constexpr std::size_t nodesPerTask = 128;

/// The cells a snail's step from any of these.
constexpr Bitboard around(Bitboard cells) {
  const Bitboard beside = cells << 1 | cells >> 1;
  return (beside | (beside | cells) << 8 | (beside | cells) >> 8) & wholeBoard;
}

/// Each cell's eight neighbours. At an edge, the list is padded with a cell off the board, whose
/// word is always empty.
constexpr auto neighbourWords = [] {
  std::array<std::array<Square, 8>, squareIndexCount> table{};
  for (const Square cell : Squares(wholeBoard)) {
    table[cell.index].fill(Square{boardSize});
    std::size_t count = 0;
    for (const Square next : Squares(snailReach(cell))) table[cell.index][count++] = next;
  }
  return table;
}();

/// The words from which a step of the mover's snail leads to one of `words`.
Bitboard snailPredecessorWords(Side mover, Bitboard words) {
  return mover == Side::red ? words : around(words);
}

/// The positions of a word from which a step of the mover's snail leads into `goal`.
[[gnu::always_inline]] inline Bitboard snailPredecessors(Side mover, const SliceBits& goal,
                                                         Square word) {
  if (mover == Side::red) return around(goal[word]);
  Bitboard cells = 0;
#pragma GCC unroll 8
  for (const Square next : neighbourWords[word.index]) cells |= goal[next];
  return cells;
}

/// Calls `visit(word, cells)` with the positions of `words` from which an edge leads into `goal`.
template <class Visitor>
[[gnu::always_inline]] inline void forEachPredecessor(const Edge& edge, const SliceBits& goal,
                                                      Bitboard words, Visitor visit) {
  const Bitboard clear = ~between(edge.move.from, edge.move.to);
  if (edge.symmetry.steps == 0) {
    for (const Square word : Squares(words & clear)) visit(word, goal[word] & clear);
    return;
  }
  const Symmetry forth = edge.symmetry;
  const Symmetry back = forth.inverse();
  for (const Square word : Squares(words & clear)) visit(word, back(goal[forth(word)]) & clear);
}

/// Starts to load the first and the last of the words, whose cache lines often hold the others.
void prefetch(const SliceBits& slice, Bitboard words) {
  if (words == 0) return;
  __builtin_prefetch(&slice.words[std::countr_zero(words)]);
  __builtin_prefetch(&slice.words[std::bit_width(words) - 1]);
}

Bitboard wordIf(bool condition, Square word) { return Bitboard{condition} << word.index; }

}  // namespace

/// What one ply found.
struct RetrogradePass::PlyCounts {
  bool any = false;
  /// `positions` and `first` cover only the ending's own slices, and not its sub-endgames.
  std::uint64_t positions = 0;
  std::uint64_t first = std::numeric_limits<std::uint64_t>::max();

  void add(const PlyCounts& other) {
    any = any || other.any;
    positions += other.positions;
    first = std::min(first, other.first);
  }
};

RetrogradePass::RetrogradePass(GeneratedTable& table, Side attacker, const ThreadPool& pool)
    : table_(table),
      graph_(table.graph),
      pool_(pool),
      attacker_(attacker),
      attacking_(graph_.size()),
      defending_(graph_.size()),
      lost_(graph_.size()) {
  for (const Side side : bothSides) {
    Frontier& frontier = side == attacker ? attacking_ : defending_;
    std::atomic<std::uint64_t> legal = 0;
    pool.forEachRange(graph_.size(), nodesPerTask, [&](Node begin, Node end) {
      std::uint64_t count = 0;
      for (Node node = begin; node < end; ++node) {
        const SliceBits& open = frontier.open[node] = legalPositions(graph_.placements(node), side);
        std::uint64_t inSlice = 0;
        Bitboard words = 0;
        for (const Square word : Squares(wholeBoard)) {
          words |= wordIf(open[word] != 0, word);
          inSlice += std::popcount(open[word]);
        }
        frontier.openWords[node] = words;
        frontier.due[node].store(side != attacker, std::memory_order_relaxed);
        if (node < graph_.ownSize()) count += inSlice * graph_.orbitSize(node);
      }
      legal += count;
    });
    table.stats[side].legal = legal;
  }
}

bool RetrogradePass::advance(int plies) {
  PlyCounts total;
  std::mutex mutex;
  pool_.forEachRange(graph_.size(), nodesPerTask, [&](Node begin, Node end) {
    PlyCounts counts;
    for (Node node = begin; node < end; ++node) visit(node, plies, counts);
    const std::scoped_lock lock(mutex);
    total.add(counts);
  });
  TableStats& stats = table_.stats[moverAt(plies)];
  stats.addMates(plies, total.positions);
  if (total.positions != 0 && moverAt(plies) == attacker_) {
    const std::uint64_t slice =
        graph_.index().locate(graph_.placements(total.first / slotsPerSlice)).slice;
    stats.longestWinAt = slice * slotsPerSlice + total.first % slotsPerSlice;
  }
  return total.any;
}

void RetrogradePass::visit(Node node, int plies, PlyCounts& counts) {
  const bool attacking = moverAt(plies) == attacker_;
  Frontier& frontier = attacking ? attacking_ : defending_;
  frontier.changedWords[node] = 0;
  if (!frontier.due[node].load(std::memory_order_relaxed)) return;
  frontier.due[node].store(false, std::memory_order_relaxed);
  if (frontier.openWords[node] == 0) return;

  Found found;
  if (attacking) {
    findWins(node, found);
  } else if (plies > 0) {
    findLosses(node, wordsToRecheck(node), found);
  } else {
    findMates(node, found);
  }
  if (found.words == 0) return;

  close(frontier, node, found);
  frontier.changedWords[node] = found.words;
  if (!attacking) {
    for (const Square word : Squares(found.words)) lost_[node][word] |= found.bits[word];
  }
  Frontier& next = attacking ? defending_ : attacking_;
  next.due[node].store(true, std::memory_order_relaxed);
  for (const Node predecessor : graph_.predecessors(moverAt(plies + 1), node)) {
    // Reading first keeps the flags' cache lines shared between the threads.
    std::atomic<bool>& due = next.due[predecessor];
    if (!due.load(std::memory_order_relaxed)) due.store(true, std::memory_order_relaxed);
  }
  counts.any = true;
  if (node < graph_.ownSize()) record(node, plies, found, counts);
}

void RetrogradePass::findWins(Node node, Found& found) const {
  const Bitboard openWords = attacking_.openWords[node];
  // The targets lie all over memory, so fetching them takes longer than using them.
  for (const Edge& edge : graph_.moves(attacker_, node)) {
    prefetch(lost_[edge.target], defending_.changedWords[edge.target]);
  }
  SliceBits& wins = found.bits = {};
  Bitboard touched = snailPredecessorWords(attacker_, defending_.changedWords[node]) & openWords;
  for (const Square word : Squares(touched))
    wins[word] = snailPredecessors(attacker_, lost_[node], word);
  for (const Edge& edge : graph_.moves(attacker_, node)) {
    const Bitboard changed = defending_.changedWords[edge.target];
    if (changed == 0) continue;
    const Bitboard words = edge.symmetry.inverse()(changed) & openWords;
    forEachPredecessor(edge, lost_[edge.target], words,
                       [&](Square word, Bitboard cells) { wins[word] |= cells; });
    touched |= words;
  }
  Bitboard words = 0;
  for (const Square word : Squares(touched)) {
    wins[word] &= attacking_.open[node][word];
    words |= wordIf(wins[word] != 0, word);
  }
  found.words = words;
}

Bitboard RetrogradePass::wordsToRecheck(Node node) const {
  const Side defender = opponent(attacker_);
  Bitboard words = snailPredecessorWords(defender, attacking_.changedWords[node]);
  for (const Edge& edge : graph_.moves(defender, node)) {
    words |= edge.symmetry.inverse()(attacking_.changedWords[edge.target]);
  }
  return words & defending_.openWords[node];
}

/// Strikes out the positions that have a way out. The snail's steps come first, since they need
/// no other slice and often settle the whole word.
void RetrogradePass::findLosses(Node node, Bitboard words, Found& found) const {
  const Side defender = opponent(attacker_);
  SliceBits& trapped = found.bits;
  for (const Square word : Squares(words)) {
    trapped[word] =
        defending_.open[node][word] & ~snailPredecessors(defender, attacking_.open[node], word);
    words ^= wordIf(trapped[word] == 0, word);
  }
  for (const Edge& edge : graph_.moves(defender, node)) {
    if (words == 0) break;
    forEachPredecessor(edge, attacking_.open[edge.target], words, [&](Square word, Bitboard cells) {
      trapped[word] &= ~cells;
      words ^= wordIf(trapped[word] == 0, word);
    });
  }
  found.words = words;
}

/// Finds the positions in which the defender is mated. It also marks the stalemates as decided,
/// since later plies would otherwise take them for losses.
void RetrogradePass::findMates(Node node, Found& found) {
  findLosses(node, defending_.openWords[node], found);
  close(defending_, node, found);
  for (const Square word : Squares(found.words)) {
    // The defender's snail is threatened exactly if the position is illegal with the attacker to
    // move.
    found.bits[word] &= ~attacking_.open[node][word];
    found.words ^= wordIf(found.bits[word] == 0, word);
  }
}

void RetrogradePass::close(Frontier& frontier, Node node, const Found& found) {
  SliceBits& open = frontier.open[node];
  Bitboard finished = 0;
  for (const Square word : Squares(found.words)) {
    open[word] &= ~found.bits[word];
    finished |= wordIf(open[word] == 0, word);
  }
  frontier.openWords[node] &= ~finished;
}

void RetrogradePass::record(Node node, int plies, const Found& found, PlyCounts& counts) {
  ValueStore& values = table_.values[moverAt(plies)];
  std::uint64_t positions = 0;
  for (const Square word : Squares(found.words)) {
    values.set(node, word, found.bits[word], mateValue(plies));
    positions += std::popcount(found.bits[word]);
  }
  const Square word = lowest(found.words);
  const SnailSquares first{.red = lowest(found.bits[word]), .blue = word};
  counts.add({true, positions * graph_.orbitSize(node), node * slotsPerSlice + first.slot()});
}

}  // namespace pounce::snails::tables
