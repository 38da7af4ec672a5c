// How one member of a team spends its memory on a phase. First comes the kernel's own need. If the
// member's slabs do not all fit, the rest goes to the finished slabs that captures lead to, then to
// letters, since each time that they run out of room costs a pass over the disk, and last to slabs.
#pragma once

#include <cstdint>
#include <vector>

#include "snails/retrograde/material.hpp"

namespace pounce::snails::tables {

struct Resources {
  std::uint64_t memory;  ///< Of each member.
  int threads = 1;       ///< Of each member.
  int members = 1;
};

/// The slabs that a member needs of a phase.
struct Holding {
  std::vector<std::uint32_t> slabs{};
  std::size_t inMemory = 0;  ///< How many of them.

  std::size_t onDisk() const { return slabs.size() - inMemory; }
  /// Evenly spread, so that work on them overlaps the writing of the others.
  std::vector<std::uint32_t> chosen() const;
};

struct PhasePlan {
  PhasePlan(Material phase, const Resources& resources, int member);

  Holding own;
  Holding catTaken;
  Holding rabbitTaken;
  std::uint64_t room = 0;
  /// At the peak. It fits any resources that have as much as a plan for no memory takes.
  std::uint64_t memory = 0;
};

/// Upper estimates for a whole team.
struct PhaseCost {
  PhaseCost(Material phase, const Resources& resources);

  std::uint64_t memory = 0;   ///< Of the member that needs most.
  std::uint64_t file = 0;     ///< Bytes that stay.
  std::uint64_t scratch = 0;  ///< Bytes that are on the disk only meanwhile.
  double seconds = 0;
};

}  // namespace pounce::snails::tables
