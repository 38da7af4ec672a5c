// The defender's quiet moves, from row to row. They are the same in every block.
#pragma once

#include <span>

#include "parallel/thread_pool.hpp"
#include "snails/retrograde/rows.hpp"

namespace pounce::snails::retrograde {

/// The cell that a move leaves and those that it passes over, for all moves of all pieces. The
/// attacker may stand on none of them.
const std::vector<Bitboard>& allTrails();

/// Packed so that the kernel gets each part with one or two instructions.
class Link {
 public:
  Link() = default;
  Link(std::size_t trail, Rows::Place place) : bits_(place.word() << 8 | trail) {}

  /// Its place in `allTrails`.
  std::size_t trail() const { return bits_ & 0xff; }
  std::size_t row() const { return word() / lineWords; }
  /// Carries the new placement to its row's own.
  std::size_t symmetry() const { return word() % lineWords; }
  /// The row's first word, if there is no symmetry.
  std::size_t word() const { return bits_ >> 8; }

 private:
  std::uint32_t bits_ = 0;
};

/// The kernel follows links four at a time, so that its loops end where a branch predictor expects
/// it. A bundle that is not full repeats a link.
using Bundle = std::array<Link, 4>;

class Links {
 public:
  /// A placement has at most 44 moves, of two sorts that are bundled apart.
  static constexpr std::size_t mostBundles = 12;

  /// A move to a placement that `targets` lacks gets no link.
  Links(const Rows& rows, const Rows& targets, const ThreadPool& pool);
  static std::uint64_t bytesFor(PieceCounts army, std::size_t rows);

  /// `mostBundles` can be read from its start, though the last are not this row's.
  std::span<const Bundle> of(std::size_t row) const { return slice(row, 0, 2); }
  /// Those that need no symmetry, and the others.
  std::span<const Bundle> straight(std::size_t row) const { return slice(row, 0, 1); }
  std::span<const Bundle> turned(std::size_t row) const { return slice(row, 1, 2); }

 private:
  static constexpr std::size_t partRows = 1024;
  /// Threads fill whole parts, so that none needs to know how many links the others have.
  struct Part {
    std::vector<Bundle> bundles;
    /// Two for each row.
    std::array<std::uint16_t, 2 * partRows + 1> starts;
  };

  std::span<const Bundle> slice(std::size_t row, int first, int last) const {
    const Part& part = parts_[row / partRows];
    const std::uint16_t* starts = &part.starts[row % partRows * 2];
    return {part.bundles.data() + starts[first], part.bundles.data() + starts[last]};
  }

  std::vector<Part> parts_;
};

}  // namespace pounce::snails::retrograde
