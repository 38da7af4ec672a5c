#include "cli/commands.hpp"

namespace pounce::cli {

std::vector<Command> engineCommands() { return {}; }

}  // namespace pounce::cli
