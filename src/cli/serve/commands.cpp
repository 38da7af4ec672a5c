#include "cli/commands.hpp"

namespace pounce::cli {

std::vector<Command> serveCommands() { return {}; }

}  // namespace pounce::cli
