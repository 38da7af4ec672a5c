#include "cli/commands.hpp"

namespace pounce::cli {

std::vector<Command> tablesCommands() { return {}; }

}  // namespace pounce::cli
