// Solves a phase: from all its legal positions, strikes out those that the defender loses. What is
// left depends neither on the order of the work nor on who does it.
#pragma once

#include <string>

#include "snails/retrograde/kernel/defence.hpp"
#include "snails/retrograde/kernel/inboxes.hpp"
#include "snails/retrograde/sparse_rows.hpp"

namespace pounce::snails::retrograde {

/// Every member of the team makes the same calls, and works on its own blocks.
class Fixpoint {
 public:
  /// Begins with what the phase's file holds, if anything, and applies the attacker's captures.
  /// `room` is for the `Inboxes`. Progress is reported under `label`.
  Fixpoint(WorkingBlocks& phase, SolvedPhases& solved, const ThreadPool& pool, Team& team,
           std::uint64_t room, std::string label, SparseRows sparse = {});
  /// What it takes beside the phases, their rows, the room and the buffers of blocks on disk.
  static std::uint64_t bytesFor(Material material, std::size_t rows, int threads);

  /// Gives each block a turn. False once nothing changes any more.
  bool sweep();
  /// Brings the phase's file up to date with the blocks in memory.
  void save();
  /// After the last sweep: this member's positions in which the defender, to move, is lost. Like
  /// all counts here, it is over all images.
  std::uint64_t losses() const { return losses_ / lineWords; }

 private:
  struct BlockState {
    bool isFilled = false;
    bool isAllDue = true;  ///< Something was struck, and it is not known where.
  };
  struct Scratch {
    BlockBuffers block;
    BlockBuffers other;
    BlockBuffer counters;  ///< Of the positions after the attacker's captures.
    Defence::Scratch defence;
    std::vector<std::uint8_t> changed;
    std::vector<std::uint8_t> isDue;
    std::vector<std::uint32_t> due;
  };
  using Turn = std::function<void(std::size_t block, Scratch&)>;

  void forEachBlock(std::string_view stage, const Turn& turn);
  /// Gives each block its turn once there is room for the messages. False if nobody wrote one.
  bool round(std::string_view stage, const Turn& turn);
  void postCaptures(Kind victim, SolvedPhases& solved);

  /// Takes the block from the phase, and strikes out what its messages tell.
  Bitboard* readMessages(std::size_t block, Scratch& scratch);
  Bitboard* fill(std::size_t block, Scratch& scratch);
  /// A turn that writes no message, and leaves the search for later.
  void emptyInbox(std::size_t block, Scratch& scratch);
  void visit(std::size_t block, Scratch& scratch);
  std::span<const std::uint32_t> dueRows(Scratch& scratch) const;

  WorkingBlocks& phase_;
  const ThreadPool& pool_;
  std::string label_;
  SparseRows sparse_;
  std::vector<std::uint32_t> own_;
  std::vector<std::uint32_t> allRows_;
  Inboxes inboxes_;
  std::vector<BlockState> states_;
  std::vector<Scratch> scratch_;  ///< By thread.
  std::optional<Defence> defence_;
  int sweeps_ = 0;
  std::atomic<std::uint64_t> losses_ = 0;
};

}  // namespace pounce::snails::retrograde
