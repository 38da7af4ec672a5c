// How one member of a team spends its memory on a phase. The kernel's own tables and buffers come
// first. If the member's blocks may not all fit in the rest, messages still get a fixed share of
// it, since running out of room for them costs an extra pass over the blocks.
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
  /// The size of those blocks when unpacked, and an upper bound on that of their sub-endgames.
  std::uint64_t ownBytes = 0;
  std::uint64_t subEndgameBytes = 0;
  /// The memory that those two share. What does not fit goes to the disk.
  std::uint64_t allowance = 0;
  std::uint64_t room = 0;  ///< For messages.
  /// The peak. It stays within the resources, unless they are less than the least possible plan,
  /// which is the one that is made for resources with no memory.
  std::uint64_t memory = 0;
};

/// Upper estimates for a whole team.
struct PhaseCost {
  PhaseCost(const Catalogue& catalogue, Material phase, const Resources& resources);

  std::uint64_t memory = 0;   ///< For the member that needs most.
  std::uint64_t file = 0;     ///< The size of the result file.
  std::uint64_t scratch = 0;  ///< The size of the temporary files.
  double seconds = 0;
};

}  // namespace pounce::snails::retrograde
