#include "snails/retrograde/store/solved_phases.hpp"

#include "base/sorted.hpp"

namespace pounce::snails::retrograde {

std::vector<SubEndgame> subEndgamesOf(PieceCounts army, const Column& column) {
  std::vector<SubEndgame> subEndgames;
  for (const Square cell : Squares(column.occupied())) {
    const Kind victim = contains(column.cats, cell) ? Kind::cat : Kind::rabbit;
    const Columns& fewer = Columns::of(army.less(victim).value());
    subEndgames.push_back(
        {cell, victim, fewer.locate(column.cats & ~cell.bit(), column.rabbits & ~cell.bit())});
  }
  return subEndgames;
}

std::vector<NeededBlocks> neededBy(Material phase, const std::vector<std::uint32_t>& blocks) {
  std::vector<std::uint32_t> catTaken;
  std::vector<std::uint32_t> rabbitTaken;
  for (const std::uint32_t block : blocks) {
    for (const SubEndgame& left : subEndgamesOf(phase.blue, Columns::of(phase.blue)[block])) {
      (left.victim == Kind::cat ? catTaken : rabbitTaken).push_back(left.place.column);
    }
  }
  sortUnique(catTaken);
  sortUnique(rabbitTaken);
  std::vector<NeededBlocks> needed;
  for (const std::optional<PieceCounts> defender :
       {std::optional(phase.red), phase.red.less(Kind::rabbit), phase.red.less(Kind::cat)}) {
    for (const Kind victim : {Kind::cat, Kind::rabbit}) {
      const std::optional<PieceCounts> attacker = phase.blue.less(victim);
      if (!defender || !attacker) continue;
      needed.push_back({{*defender, *attacker}, victim == Kind::cat ? catTaken : rabbitTaken});
    }
  }
  return needed;
}

SolvedPhases::SolvedPhases(const Catalogue& catalogue, Material phase,
                           const std::vector<std::uint32_t>& blocks, Allowance& allowance,
                           const std::filesystem::path& overflow, const ThreadPool& pool,
                           const std::string& stage)
    : catalogue_(catalogue) {
  std::vector<std::array<BlockBuffer, 2>> buffers(pool.size());
  for (const NeededBlocks& needed : neededBy(phase, blocks)) {
    const ResultFile file = open(needed.phase);
    const std::size_t blockWords = file.rows().blockWords();
    auto store = std::make_unique<PackedStore>(
        file.columns().size(), blockWords, allowance,
        std::make_unique<Checkpoint>(overflow, needed.phase, blockWords));
    std::filesystem::remove(overflow);
    // The attacker's snail is the only piece that a word does not fix.
    const int emptyCells = std::popcount(wholeBoard) - (needed.phase.pieces() - 1);
    const auto load = [&](std::size_t i, std::size_t) {
      auto& [unpacked, packed] = buffers[pool.threadIndex()];
      const std::span words(unpacked.reserve(blockWords), blockWords);
      file.unpackBlock(needed.blocks[i], words.data());
      for (Bitboard& word : words) word = std::popcount(word) == emptyCells ? wholeBoard : word;
      store->put(needed.blocks[i], words.data(), packed);
    };
    pool.forEachRange(needed.blocks.size(), 1, load, stage);
    loaded_[needed.phase.id()] = {&file.rows(), std::move(store)};
  }
}

}  // namespace pounce::snails::retrograde
