#pragma once

#include "cli/command.hpp"

namespace pounce::cli {

Command refereeCommand();
Command perftCommand();

}  // namespace pounce::cli
