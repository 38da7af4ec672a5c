#pragma once

#include <span>

#include "judge/catalogue.hpp"
#include "judge/maze/variant.hpp"
#include "pounce/maze.hpp"

namespace pounce::judge {

using MazeMistake = Mistake<MazeVariant>;

/// The mistakes about moves, endings and strategy. Turn caps, random play and solving under the
/// other preset are diagnosed separately, in diagnosis.cpp.
std::span<const MazeMistake> mazeMistakes(maze::Preset preset);

/// The topic of the cases that show a mistake.
std::string_view topicOf(const MazeVariant& variant);

}  // namespace pounce::judge
