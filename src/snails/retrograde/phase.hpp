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
#include "snails/retrograde/slab_file.hpp"

namespace pounce::snails::retrograde {

/// Room for a slab that is not in memory. It takes none until it is used.
class SlabBuffer {
 public:
  Bitboard* reserve(std::size_t words);

 private:
  std::optional<ZeroedArray<Bitboard>> words_;
  std::size_t size_ = 0;
};

/// A phase as its readers see it. Any number of threads may read at once.
class Slabs {
 public:
  explicit Slabs(Material material)
      : material_(material), rows_(Rows::of(material.red)), columns_(Columns::of(material.blue)) {}
  virtual ~Slabs() = default;

  Material material() const { return material_; }
  const Rows& rows() const { return rows_; }
  const Columns& columns() const { return columns_; }
  /// The slab where it lies in memory, or else in the buffer. Its words may carry tallies.
  virtual const Bitboard* read(std::size_t slab, SlabBuffer& buffer) const = 0;

 private:
  Material material_;
  const Rows& rows_;
  const Columns& columns_;
};

/// Gives a finished phase that captures lead to. It is let go as soon as it has been used.
using FinishedPhases = std::function<std::shared_ptr<const Slabs>(Material)>;

/// Slabs that can be changed: some in memory, and the others in a file.
class Phase : public Slabs {
 public:
  Phase(Material material, const std::vector<std::uint32_t>& inMemory,
        std::unique_ptr<const SlabFile> file);

  /// Null if it has none.
  const SlabFile* file() const { return file_.get(); }
  /// Null unless the slab is in memory.
  Bitboard* words(std::size_t slab) { return slabs_[slab]; }
  const Bitboard* words(std::size_t slab) const { return slabs_[slab]; }

  const Bitboard* read(std::size_t slab, SlabBuffer& buffer) const override;
  /// As `read`, but to be changed and then given to `put`.
  Bitboard* take(std::size_t slab, SlabBuffer& buffer) const;
  /// The same for a slab that is to be written whole.
  Bitboard* takeBlank(std::size_t slab, SlabBuffer& buffer) const;
  void put(std::size_t slab, const Bitboard* words);

 private:
  ZeroedArray<Bitboard> memory_;
  std::vector<Bitboard*> slabs_;
  std::unique_ptr<const SlabFile> file_;
};

/// 0, 1, 2 and so on.
std::vector<std::uint32_t> numbersBelow(std::size_t count);

}  // namespace pounce::snails::retrograde
