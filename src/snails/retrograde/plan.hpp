// How one member of a team spends its memory on a phase. First comes the kernel's own need. If the
// member's blocks may not all fit, messages get a fixed share of the rest, since each time that
// they run out of room costs a pass over the blocks.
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

struct PhasePlan {
  PhasePlan(const Catalogue& catalogue, Material phase, const Resources& resources, int member);

  std::vector<std::uint32_t> own;  ///< The member's blocks.
  /// What they take unpacked, and the most that their sub-endgames take.
  std::uint64_t ownBytes = 0;
  std::uint64_t subEndgameBytes = 0;
  std::uint64_t allowance = 0;  ///< For both. What does not fit goes to the disk.
  std::uint64_t room = 0;       ///< For messages.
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
