#pragma once

#include "cli/command.hpp"

namespace pounce::cli {

Command mazeSolveCommand();
Command mazeSimulateCommand();
Command mazeOddsCommand();
Command mazePictureCommand();
Command mazePlayCommand();

}  // namespace pounce::cli
