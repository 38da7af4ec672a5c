// The defender's quiet moves, from row to row. They are the same in every block.
#pragma once

#include <span>

#include "parallel/thread_pool.hpp"
#include "snails/retrograde/rows.hpp"

namespace pounce::snails::retrograde {

/// A move's trail is the cell that it leaves and those that it passes over. The move is open only
/// if the attacker stands on none of them. This returns every trail that any move can have.
const std::vector<Bitboard>& allTrails();

/// A quiet move from one row to another. It is packed so that the kernel gets each part with one or
/// two instructions.
class Link {
 public:
  Link() = default;
  Link(std::size_t trail, Rows::Place place) : bits_(place.word() << 8 | trail) {}

  /// Its place in `allTrails`.
  std::size_t trail() const { return bits_ & 0xff; }
  std::size_t row() const { return word() / lineWords; }
  /// Carries the new placement to its row's own.
  std::size_t symmetry() const { return word() % lineWords; }
  /// The row's first word plus the symmetry, so just the first word if the link needs no symmetry.
  std::size_t word() const { return bits_ >> 8; }

 private:
  std::uint32_t bits_ = 0;
};

/// The kernel follows links four at a time. Its loops then vary less in length, which helps the
/// branch predictor. A bundle that is not full repeats its last link.
using Bundle = std::array<Link, 4>;

class Links {
 public:
  /// A placement has at most 44 moves. Those with a symmetry and those without are bundled apart,
  /// which can take one more bundle.
  static constexpr std::size_t mostBundles = 12;

  /// A move to a placement that `targets` lacks gets no link.
  Links(const Rows& rows, const Rows& targets, const ThreadPool& pool);
  static std::uint64_t bytesFor(PieceCounts army, std::size_t rows);

  /// The kernel prefetches past the end, so `mostBundles` from the span's start are always
  /// readable.
  std::span<const Bundle> of(std::size_t row) const { return slice(row, 0, 2); }
  /// The links that need no symmetry are straight, and the others are turned.
  std::span<const Bundle> straight(std::size_t row) const { return slice(row, 0, 1); }
  std::span<const Bundle> turned(std::size_t row) const { return slice(row, 1, 2); }

 private:
  static constexpr std::size_t partRows = 1024;
  /// Threads fill whole parts, so that none needs to know how many links the others have.
  struct Part {
    std::vector<Bundle> bundles;
    /// Where each row's straight and turned bundles begin.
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
