#pragma once

#include "input/draft.hpp"

namespace pounce::input {

/// The checked puzzle of a draft, under the `overrides`. Throws `Fault`.
MazeCase finishMaze(const Draft& draft, const MazeSettings& overrides);

}  // namespace pounce::input
