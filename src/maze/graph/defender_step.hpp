// The half of a backward step in which the defender moves. The defender loses in a state if every
// one of its moves leads to a win for the forcer.
//
// This combines arbitrary columns of a row, which operations on whole words cannot do. So 64
// changed rows are transposed together. One word then holds a node's bit from each of those rows,
// and an edge costs one AND. Blocks of 64 columns that are unchanged or full are skipped. If only a
// few states have changed, they are followed one at a time instead.
#pragma once

#include <span>

#include "maze/graph/bit_rows.hpp"
#include "maze/graph/board.hpp"

namespace pounce::graph {

/// The defender's moves, and the same between blocks of 64 nodes.
struct DefenderMoves {
  DefenderMoves(const Board& board, Animal defender);

  const Edges& moves;
  const Edges& movesBack;
  Edges blockMoves;
  Edges blockMovesBack;
};

/// Each thread has its own.
class DefenderStep {
 public:
  /// `won` holds the wins with the forcer to move.
  DefenderStep(const DefenderMoves& defender, const BitMatrix& won);

  /// For each of at most 64 changed rows of `won`, lists the columns from which every move of the
  /// defender now loses. The list may include columns that were found in earlier turns.
  void run(std::span<const RowChange> changed, std::span<RowChange> found);

 private:
  enum class Block : std::uint8_t { unknown, full, mixed };

  /// Lists the blocks that have a move into a changed one, and returns the number of changed
  /// states.
  std::size_t listAffectedBlocks(std::span<const RowChange> changed);
  void followStates(const RowChange& changed, RowChange& found);
  void solveBlock(int block, std::span<RowChange> found);
  bool isFull(int block);
  void transposeBlock(int block);

  const DefenderMoves& defender_;
  const BitMatrix& won_;
  std::vector<const Word*> rows_;
  std::vector<int> affected_;
  std::vector<Block> blocks_;
  std::vector<bool> transposed_;
  std::vector<Word> columns_;  ///< For each node of a transposed block, a bit for each row.
  RowAccumulator accumulator_;
};

}  // namespace pounce::graph
