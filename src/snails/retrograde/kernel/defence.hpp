#pragma once

#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/store/solved_phases.hpp"

namespace pounce::snails::retrograde {

/// Finds where the defender, to move, is lost against the blocks of a phase.
class Defence {
 public:
  /// What one thread needs.
  struct Scratch {
    std::array<BlockBuffer, 4> captures;
    std::vector<std::uint32_t> words = std::vector<std::uint32_t>(rowsAtATime * lineWords);
    std::vector<Bitboard> snails = std::vector<Bitboard>(words.size());
  };

  /// The defender stands as in `rows`, and its quiet moves lead into `phase`. Both must outlive
  /// this.
  Defence(const Rows& rows, const Blocks& phase, SolvedPhases& solved, const ThreadPool& pool);

  const Links& links() const { return links_; }
  /// `safe` is that block of the phase. The lists last only for the call of `onLost`.
  /// Returns the new losses, over all images and times `lineWords`.
  std::uint64_t findLost(std::size_t block, const Bitboard* safe,
                         std::span<const std::uint32_t> due, Bitboard* counters, Scratch& scratch,
                         const std::function<void(const LostWords&)>& onLost) const;

 private:
  const Rows& rows_;
  Material material_;
  Links links_;
  SolvedPhases::Loaded catTaken_;
  SolvedPhases::Loaded rabbitTaken_;
};

/// Turns the attacker's captures into moves like any other. A word in which an attacker shares its
/// cell with one of the defender's pieces holds no legal position, so it can stand for the moment
/// of the capture. Retracting the attacker's move from there leaves the victim standing.
class Victims {
 public:
  /// For each of the rests, the cells where a victim makes it one of the rows that matter.
  using Cells = std::vector<Bitboard>;

  /// Both kinds of rows must outlive this.
  Victims(const Rows& rows, const SparseRows& sparse, Kind victim);

  /// The defender's placements after the capture.
  const Rows& rests() const { return rests_; }
  Cells cellsIn(std::size_t block) const;
  /// Takes lost words of `rests`, and gives them again with a victim under one of the attackers.
  void restore(const Column& attacker, const Cells& cells, const LostWords& lost,
               const std::function<void(const LostWords&)>& onLost) const;

 private:
  void add(std::size_t row, Cells& cells) const;

  const Rows& rows_;
  const SparseRows& sparse_;
  Kind victim_;
  Rows rests_;
  Cells ofFullRows_;
};

}  // namespace pounce::snails::retrograde
