#pragma once

#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/store/blocks.hpp"

namespace pounce::snails::retrograde {

/// The block that is left when one of a column's pieces is captured.
struct SubEndgame {
  Square cell;
  Kind victim;
  Columns::Place place;
};
std::vector<SubEndgame> subEndgamesOf(PieceCounts army, const Column& column);

/// Finds where the defender, to move, is lost against the blocks of a phase.
class Defence {
 public:
  /// So many rows are searched at a time, which bounds the lists.
  static constexpr std::size_t rowsAtATime = 4096;

  /// What one thread needs.
  struct Scratch {
    std::array<BlockBuffer, 4> captures;
    std::vector<std::uint32_t> words = std::vector<std::uint32_t>(rowsAtATime * lineWords);
    std::vector<Bitboard> snails = std::vector<Bitboard>(words.size());
  };

  /// The defender stands as in `rows`, and its quiet moves lead into `phase`. Both must outlive
  /// this.
  Defence(const Rows& rows, const Blocks& phase, const SolvedPhases& solved,
          const ThreadPool& pool);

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
  std::shared_ptr<const Blocks> catTaken_;
  std::shared_ptr<const Blocks> rabbitTaken_;
};

/// Turns the attacker's captures into moves like any other. A word in which an attacker shares its
/// cell with one of the defender's pieces holds no legal position, so it can stand for the moment
/// of the capture. Retracting the attacker's move from there leaves the victim standing.
class Victims {
 public:
  /// The rows must outlive this.
  Victims(const Rows& rows, Kind victim);

  /// The defender's placements after the capture.
  const Rows& rests() const { return rests_; }
  /// Takes lost words of `rests`, and gives them again with a victim under one of the attackers.
  void restore(const Column& attacker, const LostWords& lost,
               const std::function<void(const LostWords&)>& onLost) const;

 private:
  const Rows& rows_;
  Kind victim_;
  Rows rests_;
  std::vector<Bitboard>
      cells_;  ///< For each of the rests, where a victim makes it one of the rows.
};

}  // namespace pounce::snails::retrograde
