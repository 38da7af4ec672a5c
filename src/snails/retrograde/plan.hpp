// How one member of a team spends its memory on a phase. First comes the kernel's own need. If the
// member's blocks do not all fit, the rest goes to the sub-endgames, then to messages, since each
// time that they run out of room costs a pass over the disk, and last to the blocks.
#pragma once

#include <cstdint>
#include <vector>

#include "snails/retrograde/catalogue.hpp"

namespace pounce::snails::retrograde {

struct Resources {
  std::uint64_t memory;  ///< Of each member.
  int threads = 1;       ///< Of each member.
  int members = 1;
  std::uint64_t reserved = 0;  ///< The part of the memory that is in other use.
};

/// The blocks that a member needs of a phase, and the memory that it has for them.
struct Holding {
  std::vector<std::uint32_t> blocks{};
  std::uint64_t blockBytes = 0;  ///< At most, if the holding serves several phases in turn.
  std::uint64_t memory = 0;

  std::uint64_t bytes() const { return blocks.size() * blockBytes; }
  /// The blocks to keep in memory, if each has so many rows. They are evenly spread, so that work
  /// on them overlaps the writing of the others.
  std::vector<std::uint32_t> inMemory(std::size_t rows) const;
};

struct PhasePlan {
  PhasePlan(const Catalogue& catalogue, Material phase, const Resources& resources, int member);

  Holding own;
  /// Of the sub-endgames in which the defender has taken a piece.
  Holding catTaken;
  Holding rabbitTaken;
  std::uint64_t room = 0;  ///< For messages.
  /// At the peak. It fits any resources that have as much as a plan for no memory takes.
  std::uint64_t memory = 0;
};

/// Upper estimates for a whole team.
struct PhaseCost {
  PhaseCost(const Catalogue& catalogue, Material phase, const Resources& resources);

  std::uint64_t memory = 0;   ///< Of the member that needs most.
  std::uint64_t file = 0;     ///< Bytes that stay.
  std::uint64_t scratch = 0;  ///< Bytes that are on the disk only meanwhile.
  double seconds = 0;
};

}  // namespace pounce::snails::retrograde
