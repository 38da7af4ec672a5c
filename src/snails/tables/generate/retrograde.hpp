// Retrograde analysis of one side's mates, a ply at a time and a word of 49 positions at a time.
//
// The attacker wins in n plies if some move leads to a position lost in n - 1. The defender loses
// in n if no move leads to a position that is still not won. Both sets hold only legal positions,
// so a move that leaves its snail threatened leads into neither and needs no test of its own.
//
// A ply reads the sets of one side to move and writes those of the other, and each slice writes
// only its own words. So threads share a ply without locks, and the result does not depend on their
// order. A ply visits only the words that have a move to a word that the last ply changed.
#pragma once

#include <atomic>
#include <vector>

#include "snails/tables/generate/generated_table.hpp"

namespace pounce::snails::tables {

class RetrogradePass {
 public:
  static constexpr std::size_t bytesPerNode =
      3 * sizeof(SliceBits) + 2 * (2 * sizeof(Bitboard) + 1);

  /// The pass writes the attacker's wins and the defender's losses into the table.
  RetrogradePass(GeneratedTable& table, Side attacker, const ThreadPool& pool);

  /// The side that is to move when mate is `plies` plies away.
  Side moverAt(int plies) const { return plies % 2 == 1 ? attacker_ : opponent(attacker_); }

  /// Finds the mates in exactly `plies` plies, and returns false if there are none. Successive
  /// calls must pass 0, 1, 2 and so on.
  bool advance(int plies);

 private:
  /// Positions of one slice. Only the words named in `words` are meaningful.
  struct Found {
    Bitboard words = 0;
    SliceBits bits;
  };

  /// What is known of the positions with one side to move. A word is named by the cell of Blue's
  /// snail, so a bitboard is also a set of words.
  struct Frontier {
    explicit Frontier(std::size_t nodes)
        : open(nodes), openWords(nodes), changedWords(nodes), due(nodes) {}

    ZeroedArray<SliceBits> open;  ///< Legal and not yet decided.
    std::vector<Bitboard> openWords;
    std::vector<Bitboard> changedWords;  ///< The words that this side's latest ply changed.
    /// Whether a slice must be visited, because a move leads from it to a changed one.
    std::vector<std::atomic<bool>> due;
  };

  struct PlyCounts;

  void findWins(Node node, Found& found) const;
  void findLosses(Node node, Bitboard words, Found& found) const;
  void findMates(Node node, Found& found);
  Bitboard wordsToRecheck(Node node) const;
  void visit(Node node, int plies, PlyCounts& counts);
  void close(Frontier& frontier, Node node, const Found& found);
  void record(Node node, int plies, const Found& found, PlyCounts& counts);

  GeneratedTable& table_;
  const SliceGraph& graph_;
  const ThreadPool& pool_;
  Side attacker_;
  Frontier attacking_;
  Frontier defending_;
  ZeroedArray<SliceBits> lost_;  ///< The positions that the defender, to move, loses.
};

}  // namespace pounce::snails::tables
