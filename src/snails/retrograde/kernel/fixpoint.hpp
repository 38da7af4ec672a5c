// Solves a phase. It begins with all legal positions, and strikes out those that the defender
// loses. The result does not depend on the order of the work or on how it is shared.
#pragma once

#include <string>

#include "snails/retrograde/kernel/defence.hpp"
#include "snails/retrograde/kernel/inboxes.hpp"
#include "snails/retrograde/sparse_rows.hpp"

namespace pounce::snails::retrograde {

/// Every member of the team makes the same calls, and works on its own blocks.
class Fixpoint {
 public:
  /// Resumes from the checkpoint if there is one, and applies the attacker's captures. `room` is
  /// the memory for the `Inboxes`. Progress is reported under `label`.
  Fixpoint(WorkingBlocks& phase, SolvedPhases& solved, const ThreadPool& pool, Team& team,
           std::uint64_t room, std::string label, SparseRows sparse = {});
  /// Returns the memory of the links and the threads' lists. Blocks, rows, waiting messages and the
  /// buffers for unpacking are not included.
  static std::uint64_t bytesFor(Material material, std::size_t rows, int threads);

  /// Gives each block a turn. False once nothing changes any more.
  bool sweep();
  /// Brings the checkpoint up to date with the blocks in memory.
  void save();
  /// After the last sweep, this counts the positions in this member's blocks in which the defender,
  /// to move, is lost. Every mirror image counts.
  std::uint64_t losses() const { return losses_ / lineWords; }

 private:
  struct BlockState {
    bool isFilled = false;
    /// True if every row must be searched, since the changed ones are unknown.
    bool isAllDue = true;
  };
  struct Scratch {
    BlockBuffers block;
    BlockBuffers other;
    BlockBuffer counters;  ///< For the positions after the attacker's captures.
    Defence::Scratch defence;
    std::vector<std::uint8_t> changed;
    std::vector<std::uint8_t> isDue;
    std::vector<std::uint32_t> due;
  };
  using Turn = std::function<void(std::size_t block, Scratch&)>;

  void forEachBlock(std::string_view stage, const Turn& turn);
  /// Gives each block one turn. While messages have no room, blocks only read theirs, and take
  /// their turn in a later pass. Returns whether any member wrote a message.
  bool round(std::string_view stage, const Turn& turn);
  void postCaptures(Kind victim, SolvedPhases& solved);

  /// Takes the block from the phase, and strikes out the positions that its messages show to be
  /// lost.
  Bitboard* readMessages(std::size_t block, Scratch& scratch);
  Bitboard* fill(std::size_t block, Scratch& scratch);
  /// Reads the block's messages to free their memory. The search for new losses, which would write
  /// more of them, waits for the block's next turn.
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
