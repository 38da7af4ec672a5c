#pragma once

#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/store/solved_phases.hpp"

namespace pounce::snails::retrograde {

/// Finds where the defender, to move, is lost against the blocks of a phase.
class Defence {
 public:
  /// The working memory of one thread.
  struct Scratch {
    std::array<BlockBuffer, 4> captures;
    std::vector<std::uint32_t> words = std::vector<std::uint32_t>(rowsAtATime * lineWords);
    std::vector<Bitboard> snails = std::vector<Bitboard>(words.size());
  };

  /// The defender stands as in `rows`, and its quiet moves lead into `phase`. Both must outlive
  /// this.
  Defence(const Rows& rows, const Blocks& phase, SolvedPhases& solved, const ThreadPool& pool);

  const Links& links() const { return links_; }
  /// Finds the new losses in the rows that are `due`, and passes them to `onLost` in lists that
  /// last only for that call. `safe` holds the words of the block. Returns the number of new
  /// losses, with every mirror image counted `lineWords` times.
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

/// Lets the attacker's captures be retracted like its quiet moves. A word in which an attacker
/// shares its cell with one of the defender's pieces holds no legal position, so it can stand for
/// the moment of the capture. Retracting the attacker's move from there leaves the victim on its
/// cell, which is the position before the capture.
class Victims {
 public:
  /// For each row of `survivors`, the cells on which adding the victim gives a row that is
  /// searched.
  using Cells = std::vector<Bitboard>;

  /// `rows` and `sparse` must outlive this.
  Victims(const Rows& rows, const SparseRows& sparse, Kind victim);

  /// The defender's placements after the capture.
  const Rows& survivors() const { return survivors_; }
  Cells cellsIn(std::size_t block) const;
  /// Takes lost words of `survivors`, puts the victim back under each attacker that could have
  /// taken it, and passes the resulting words of the phase's own rows to `onLost`.
  void restore(const Column& attacker, const Cells& cells, const LostWords& lost,
               const std::function<void(const LostWords&)>& onLost) const;

 private:
  void add(std::size_t row, Cells& cells) const;

  const Rows& rows_;
  const SparseRows& sparse_;
  Kind victim_;
  Rows survivors_;
  Cells ofFullRows_;
};

}  // namespace pounce::snails::retrograde
