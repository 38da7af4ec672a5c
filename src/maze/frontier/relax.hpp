// The inner loop of the frontier method, in the widest vectors that this processor has.
#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace pounce::maze {

/// The turns that a win takes.
using Length = std::uint16_t;
inline constexpr Length noWin = 0xffff;

/// The lengths for 16 cells of the defender that lie close together.
inline constexpr int groupLanes = 16;
struct alignas(32) Group : std::array<Length, groupLanes> {};

/// A bit for each of 64 groups.
using GroupSet = std::uint64_t;

/// Describes at most one move for each cell of a group, where all the moves end in the same half of
/// some group. One byte shuffle then fetches the lengths at all their targets. Each lane holds the
/// indices of its target's two bytes within that half.
struct alignas(32) Shuffle : std::array<std::uint8_t, 2 * groupLanes> {
  static constexpr int halfLanes = groupLanes / 2;
  static constexpr std::uint8_t noMove = 0x80;
  /// A group's shuffles come in whole batches.
  static constexpr int batch = 4;
};

/// All the defender's moves. Those of group `g` are `starts[g]` up to `starts[g + 1]`.
struct Shuffles {
  const std::uint32_t* starts = nullptr;
  const Shuffle* shuffles = nullptr;
  const std::uint32_t* halves = nullptr;  ///< For each shuffle, the first column of its half.
  /// `noWin` in each lane where the defender is safe whatever the row holds, and otherwise 0.
  const Group* escapes = nullptr;
  /// For each lane, the longest reply that still ends within the horizon, given the earliest turn
  /// in which the defender can be on that cell.
  const Group* longest = nullptr;
};

/// The row of a cell from which the forcer can move to the cell of another row.
struct Mover {
  Group* lengths = nullptr;
  GroupSet* changed = nullptr;
};

/// For each `stale` group, finds the defender's longest reply from each cell: the greatest length
/// in `row` among the cells that it can move to. Each mover's length then falls to that plus two
/// turns, if that is less. Replies of over `longest` turns are ignored.
using Relax = void (*)(const Shuffles& replies, const Group* row, std::span<const GroupSet> stale,
                       Length longest, std::span<const Mover> movers);

Relax bestRelax();

}  // namespace pounce::maze
