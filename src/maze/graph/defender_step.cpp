#include "maze/graph/defender_step.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace pounce::graph {

DefenderMoves::DefenderMoves(const Board& board, Animal defender)
    : moves(board.moves(defender)), movesBack(board.movesBack(defender)) {
  for (Node first = 0; first < board.nodes(); first += wordBits) {
    std::vector<int> blocks;
    for (Node node = first; node < std::min(first + wordBits, board.nodes()); ++node) {
      for (const Node to : moves.from(node)) blocks.push_back(to / wordBits);
    }
    blockMoves.addNode(std::move(blocks));
  }
  blockMovesBack = blockMoves.reversed();
}

DefenderStep::DefenderStep(const DefenderMoves& defender, const BitMatrix& won)
    : defender_(defender),
      won_(won),
      columns_(std::size_t{wordBits} * defender.blockMoves.nodes()),
      accumulator_(defender.blockMoves.nodes()) {}

void DefenderStep::run(std::span<const RowChange> changed, std::span<RowChange> found) {
  // Following so many changed states one at a time costs about as much as solving one block.
  constexpr std::size_t statesPerBlock = 16;
  const std::size_t states = listAffectedBlocks(changed);
  if (states < statesPerBlock * affected_.size()) {
    for (std::size_t i = 0; i < changed.size(); ++i) followStates(changed[i], found[i]);
    return;
  }
  rows_.clear();
  for (const RowChange& change : changed) rows_.push_back(won_.row(change.row));
  for (RowChange& change : found) change.words.reserve(affected_.size());
  blocks_.assign(defender_.blockMoves.nodes(), Block::unknown);
  transposed_.assign(blocks_.size(), false);
  std::sort(affected_.begin(), affected_.end());
  for (const int block : affected_) solveBlock(block, found);
}

std::size_t DefenderStep::listAffectedBlocks(std::span<const RowChange> changed) {
  std::size_t states = 0;
  for (const RowChange& change : changed) {
    for (const auto [word, bits] : change.words) {
      states += std::popcount(bits);
      accumulator_.add(word, 1);
    }
  }
  affected_.clear();
  accumulator_.drain([&](int block, Word) { affected_.push_back(block); });
  for (const int block : affected_) {
    if (accumulator_.size() == defender_.blockMoves.nodes()) break;
    for (const int before : defender_.blockMovesBack.from(block)) accumulator_.add(before, 1);
  }
  affected_.clear();
  accumulator_.drain([&](int block, Word) { affected_.push_back(block); });
  return states;
}

void DefenderStep::followStates(const RowChange& changed, RowChange& found) {
  const Word* const row = won_.row(changed.row);
  const auto isWon = [row](Node node) { return hasBit(row, node); };
  for (const auto [word, bits] : changed.words) {
    for (Word left = bits; left != 0; left &= left - 1) {
      for (const Node before : defender_.movesBack.from(word * wordBits + std::countr_zero(left))) {
        const std::span<const Node> moves = defender_.moves.from(before);
        if (!std::all_of(moves.begin(), moves.end(), isWon)) continue;
        accumulator_.add(before / wordBits, bitOf(before));
      }
    }
  }
  accumulator_.drain([&](int word, Word bits) { found.words.push_back({word, bits}); });
}

void DefenderStep::solveBlock(int block, std::span<RowChange> found) {
  const std::span<const int> targets = defender_.blockMoves.from(block);
  if (std::all_of(targets.begin(), targets.end(), [&](int target) { return isFull(target); })) {
    for (RowChange& change : found) change.words.push_back({block, ~Word{0}});
    return;
  }
  for (const int target : targets) {
    if (!transposed_[target]) transposeBlock(target);
  }
  std::array<Word, wordBits> square{};
  const Node first = block * wordBits;
  for (int i = 0; i < std::min(wordBits, defender_.moves.nodes() - first); ++i) {
    Word rows = ~Word{0};
    for (const Node to : defender_.moves.from(first + i)) rows &= columns_[to];
    square[i] = rows;
  }
  transposeBits(square.data());
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (square[i] != 0) found[i].words.push_back({block, square[i]});
  }
}

bool DefenderStep::isFull(int block) {
  if (blocks_[block] == Block::unknown) {
    const auto hasAll = [block](const Word* row) { return row[block] == ~Word{0}; };
    blocks_[block] = std::all_of(rows_.begin(), rows_.end(), hasAll) ? Block::full : Block::mixed;
  }
  return blocks_[block] == Block::full;
}

void DefenderStep::transposeBlock(int block) {
  Word* const square = &columns_[std::size_t{wordBits} * block];
  for (std::size_t i = 0; i < wordBits; ++i) square[i] = i < rows_.size() ? rows_[i][block] : 0;
  transposeBits(square);
  transposed_[block] = true;
}

}  // namespace pounce::graph
