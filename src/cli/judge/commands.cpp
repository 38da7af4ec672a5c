#include "cli/judge/commands.hpp"

#include "cli/commands.hpp"

namespace pounce::cli {

Option suiteSeedOption() { return {"--seed", "N", "Which suite of cases to make (default: 1)"}; }

std::uint64_t suiteSeedOf(const Arguments& arguments) {
  return arguments.count("--seed").value_or(1);
}

std::vector<Command> judgeCommands() {
  return {judgeCommand(judge::snailsProblem()), judgeCommand(judge::mazeProblem()),
          casesCommand(judge::snailsProblem()), casesCommand(judge::mazeProblem())};
}

}  // namespace pounce::cli
