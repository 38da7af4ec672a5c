#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "judge/maze/reading.hpp"

namespace pounce::judge {

struct MazeMisreading {
  std::string_view caseName;          ///< For the cases that show it.
  std::string_view diagnosis;         ///< The mistake, then the rule.
  std::vector<MazeReading> readings;  ///< The forms that the mistake takes in code.
};

/// The mistakes about moves and endings. Turn caps, random play and the other telling of the game
/// are diagnosed apart.
std::span<const MazeMisreading> mazeMisreadings();

}  // namespace pounce::judge
