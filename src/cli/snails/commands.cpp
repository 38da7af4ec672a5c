#include "cli/snails/commands.hpp"

#include "cli/commands.hpp"

namespace pounce::cli {

std::vector<Command> refereeCommands() { return {refereeCommand(), perftCommand()}; }

}  // namespace pounce::cli
