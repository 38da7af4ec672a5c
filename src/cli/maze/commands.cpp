#include "cli/commands.hpp"

namespace pounce::cli {

std::vector<Command> mazeCommands() { return {}; }

}  // namespace pounce::cli
