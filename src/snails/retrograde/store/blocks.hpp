// The positions of one pair of armies, with the attacker to move. In a phase's `Material`, Red is
// the defender.
#pragma once

#include <vector>

#include "snails/retrograde/columns.hpp"
#include "snails/retrograde/rows.hpp"
#include "snails/retrograde/store/packed_store.hpp"

namespace pounce::snails::retrograde {

/// One thread's buffers for a block that must be unpacked or read from the disk.
struct BlockBuffers {
  BlockBuffer unpacked;
  BlockBuffer packed;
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
  /// Returns the block's words, in place if they are unpacked in memory and otherwise in the
  /// buffers. Their bits off the board may hold counters.
  virtual const Bitboard* read(std::size_t block, BlockBuffers& buffers) const = 0;

 private:
  Material material_;
  const Rows& rows_;
  const Columns& columns_;
};

/// A member's blocks of the phase that is being solved. They stay unpacked if the allowance holds
/// them all, and are otherwise packed between turns.
class WorkingBlocks : public Blocks {
 public:
  /// The allowance must outlive this.
  WorkingBlocks(Material material, const Rows& rows, const std::vector<std::uint32_t>& own,
                Allowance& allowance, const std::filesystem::path& checkpoint);

  const Bitboard* read(std::size_t block, BlockBuffers& buffers) const override;
  /// Returns the block's words for changing. They must then be given to `put`.
  Bitboard* take(std::size_t block, BlockBuffers& buffers) const;
  /// Does the same without reading the old words, for a block that will be overwritten.
  Bitboard* takeBlank(std::size_t block, BlockBuffers& buffers) const;
  void put(std::size_t block, const Bitboard* words, BlockBuffers& buffers);

  /// Returns the block as the checkpoint has it, or null if it is not there.
  const Bitboard* readSaved(std::size_t block, BlockBuffers& buffers) const;
  /// Writes the block to the checkpoint, unless that is already up to date.
  void save(std::size_t block, BlockBuffers& buffers);
  void sync() const { store_.file().sync(); }

 private:
  std::optional<ZeroedArray<Bitboard>> memory_;
  std::vector<Bitboard*> unpacked_;  ///< By block. All are null if the blocks are packed.
  std::vector<std::uint8_t> isUnsaved_;
  PackedStore store_;
};

/// 0, 1, 2 and so on.
std::vector<std::uint32_t> numbersBelow(std::size_t count);

}  // namespace pounce::snails::retrograde
