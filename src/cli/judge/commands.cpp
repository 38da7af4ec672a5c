#include "cli/commands.hpp"

namespace pounce::cli {

std::vector<Command> judgeCommands() { return {}; }

}  // namespace pounce::cli
