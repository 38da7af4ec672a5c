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
/// For these blocks of a phase. The defender captures in the phase itself, and also in reply to
/// the attacker's capture of a cat or a rabbit. Those that are needed longest come first.
std::vector<NeededBlocks> neededBy(Material phase, const std::vector<std::uint32_t>& blocks);

/// The sub-endgames of a phase that is being solved.
class SolvedPhases {
 public:
  /// Loads what these blocks of the phase need. The catalogue and the allowance must outlive this
  /// and what is taken from it. Whatever exceeds the allowance goes to files named `overflow`,
  /// which lose that name at once, so that no kill leaves them behind.
  SolvedPhases(const Catalogue& catalogue, Material phase, const std::vector<std::uint32_t>& blocks,
               Allowance& allowance, const std::filesystem::path& overflow, const ThreadPool& pool,
               const std::string& stage);

  /// For a phase whose blocks are each read once.
  ResultFile open(Material smaller) const { return {catalogue_, smaller}; }

  /// In these blocks, a word in which every empty cell is safe has all cells set.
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
