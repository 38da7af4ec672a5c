// The positions of one pair of armies, with the attacker to move. In a phase's `Material`, Red is
// the defender.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "base/zeroed_array.hpp"
#include "snails/retrograde/columns.hpp"
#include "snails/retrograde/rows.hpp"
#include "snails/retrograde/store/checkpoint.hpp"

namespace pounce::snails::retrograde {

/// Room for a block that is not in memory. It takes none until it is used.
class BlockBuffer {
 public:
  Bitboard* reserve(std::size_t words);

 private:
  std::optional<ZeroedArray<Bitboard>> words_;
  std::size_t size_ = 0;
};

/// A phase as its readers see it. Any number of threads may read at once.
class Blocks {
 public:
  /// Where a position is kept.
  struct Bit {
    std::size_t block;
    Rows::Place place;
    Square snail;
  };

  /// The rows must outlive this.
  Blocks(Material material, const Rows& rows)
      : material_(material), rows_(rows), columns_(Columns::of(material.blue)) {}
  virtual ~Blocks() = default;

  Material material() const { return material_; }
  const Rows& rows() const { return rows_; }
  const Columns& columns() const { return columns_; }
  /// The position must have this phase's armies, with the attacker to move.
  Bit locate(const Position& position) const;
  /// The block where it lies in memory, or else in the buffer. Its words may carry counters.
  virtual const Bitboard* read(std::size_t block, BlockBuffer& buffer) const = 0;

 private:
  Material material_;
  const Rows& rows_;
  const Columns& columns_;
};

/// Gives a solved phase that captures lead to. It is let go as soon as it has been used.
using SolvedPhases = std::function<std::shared_ptr<const Blocks>(Material)>;

/// Blocks that can be changed: some in memory, and the others in a file.
class WorkingBlocks : public Blocks {
 public:
  WorkingBlocks(Material material, const Rows& rows, const std::vector<std::uint32_t>& inMemory,
                std::unique_ptr<const Checkpoint> file);

  /// Null if it has none.
  const Checkpoint* file() const { return file_.get(); }
  /// Null unless the block is in memory.
  Bitboard* words(std::size_t block) { return blocks_[block]; }
  const Bitboard* words(std::size_t block) const { return blocks_[block]; }

  const Bitboard* read(std::size_t block, BlockBuffer& buffer) const override;
  /// As `read`, but to be changed and then given to `put`.
  Bitboard* take(std::size_t block, BlockBuffer& buffer) const;
  /// The same for a block that is to be written whole.
  Bitboard* takeBlank(std::size_t block, BlockBuffer& buffer) const;
  void put(std::size_t block, const Bitboard* words);

 private:
  ZeroedArray<Bitboard> memory_;
  std::vector<Bitboard*> blocks_;
  std::unique_ptr<const Checkpoint> file_;
};

/// 0, 1, 2 and so on.
std::vector<std::uint32_t> numbersBelow(std::size_t count);

}  // namespace pounce::snails::retrograde
