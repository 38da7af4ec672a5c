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
  Link(std::size_t trail, Rows::Place place) : bits_(place.word() << 8 | trail) {}

  /// Its place in `allTrails`.
  std::size_t trail() const { return bits_ & 0xff; }
  std::size_t row() const { return word() / lineWords; }
  /// Carries the new placement to its row's own.
  std::size_t symmetry() const { return word() % lineWords; }
  /// The row's first word, if there is no symmetry.
  std::size_t word() const { return bits_ >> 8; }

 private:
  std::uint32_t bits_;
};

class Links {
 public:
  /// A move to a placement that `targets` lacks gets no link.
  Links(const Rows& rows, const Rows& targets, const ThreadPool& pool);
  static std::uint64_t bytesFor(PieceCounts army, std::size_t rows);

  std::span<const Link> of(std::size_t row) const { return slice(row, 0, 2); }
  /// Those that need no symmetry, and the others.
  std::span<const Link> straight(std::size_t row) const { return slice(row, 0, 1); }
  std::span<const Link> turned(std::size_t row) const { return slice(row, 1, 2); }

 private:
  static constexpr std::size_t partRows = 1024;
  /// Threads fill whole parts, so that none needs to know how many links the others have.
  struct Part {
    std::vector<Link> links;
    /// Two for each row. A placement has at most 48 moves.
    std::array<std::uint16_t, 2 * partRows + 1> starts;
  };

  std::span<const Link> slice(std::size_t row, int first, int last) const {
    const Part& part = parts_[row / partRows];
    const std::uint16_t* starts = &part.starts[row % partRows * 2];
    return {part.links.data() + starts[first], part.links.data() + starts[last]};
  }

  std::vector<Part> parts_;
};

}  // namespace pounce::snails::retrograde
