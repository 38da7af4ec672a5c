#include "cli/judge/commands.hpp"

#include "cli/commands.hpp"
#include "pounce/errors.hpp"

namespace pounce::cli {

void addSuiteOptions(const judge::Problem& game, std::vector<Option>& options) {
  if (&game == &judge::mazeProblem()) {
    options.push_back({"--rules", "classic|chase", "The telling of the game (default: classic)"});
  }
  options.push_back({"--seed", "N", "Which suite of cases to make (default: 1)"});
  options.push_back({"--quick", "", "The aimed cases and a few generated ones"});
  options.push_back({"--thorough", "", "Ten times as many generated cases"});
}

const judge::Problem& problemOf(const judge::Problem& game, const Arguments& arguments) {
  if (const std::optional<std::uint64_t> stage = arguments.count("--stage")) {
    return judge::snailsStage(*stage);
  }
  return arguments.text("--rules") == "chase" ? judge::mazeProblem(maze::Preset::chase) : game;
}

judge::Effort effortOf(const Arguments& arguments) {
  const bool quick = arguments.has("--quick");
  if (!arguments.has("--thorough")) return quick ? judge::Effort::quick : judge::Effort::normal;
  if (quick) throw InputError("give --quick or --thorough, not both");
  return judge::Effort::thorough;
}

std::uint64_t suiteSeedOf(const Arguments& arguments) {
  return arguments.count("--seed").value_or(judge::defaultSeed);
}

std::vector<Command> judgeCommands() {
  return {judgeCommand(judge::snailsProblem()), judgeCommand(judge::mazeProblem()),
          casesCommand(judge::snailsProblem()), casesCommand(judge::mazeProblem())};
}

}  // namespace pounce::cli
