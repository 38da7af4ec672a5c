#pragma once

#include <map>

#include "parallel/thread_pool.hpp"
#include "snails/retrograde/store/result_file.hpp"

namespace pounce::snails::retrograde {

/// The block that is left when one of a column's pieces is captured.
struct SubEndgame {
  Square cell;
  Kind victim;
  Columns::Place place;
};
std::vector<SubEndgame> subEndgamesOf(PieceCounts army, const Column& column);

/// The blocks of one solved phase that the defender's captures lead to.
struct NeededBlocks {
  Material phase;
  std::vector<std::uint32_t> blocks;
};
/// Returns the solved blocks that these blocks of a phase need. The defender captures in the phase
/// itself, and also in reply to the attacker's capture of a cat or a rabbit. The phases that are
/// needed longest come first, so that they get the memory.
std::vector<NeededBlocks> neededBy(Material phase, const std::vector<std::uint32_t>& blocks);

/// The sub-endgames of a phase that is being solved.
class SolvedPhases {
 public:
  /// Loads the sub-endgames that these blocks of the phase need. The catalogue and the allowance
  /// must outlive this and whatever is taken from it. Blocks that exceed the allowance go to files
  /// at the path `overflow`. Each is unlinked as soon as it is open, so that a killed build leaves
  /// none behind.
  SolvedPhases(const Catalogue& catalogue, Material phase, const std::vector<std::uint32_t>& blocks,
               Allowance& allowance, const std::filesystem::path& overflow, const ThreadPool& pool,
               const std::string& stage);

  /// Opens a phase without loading it, which suits one whose blocks are each read only once.
  ResultFile open(Material smaller) const { return {catalogue_, smaller}; }

  /// In these blocks, a word in which every empty cell is safe has all its cells set, so that
  /// packing leaves it out.
  struct Loaded {
    const Rows* rows = nullptr;
    std::unique_ptr<const PackedStore> blocks;
  };
  /// Each is handed over once, so that its memory is free as soon as it has been used.
  Loaded take(Material smaller) { return std::move(loaded_.at(smaller.id())); }

 private:
  const Catalogue& catalogue_;
  std::map<int, Loaded> loaded_;
};

}  // namespace pounce::snails::retrograde
