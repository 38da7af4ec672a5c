#include <random>

#include "cli/options.hpp"
#include "cli/snails/engine/commands.hpp"
#include "cli/snails/engine/engine_options.hpp"
#include "cli/snails/engine/play_session.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"

namespace pounce::cli {
namespace {

ExitCode runSnailsPlay(const Arguments& arguments) {
  const std::optional<std::string> path = arguments.text("FILE");
  const std::optional<snails::Position> from = positionOf(arguments);
  if (path && from) throw InputError("give FILE to resume a game or --from to begin one, not both");
  if (path == "-") throw InputError("FILE cannot be standard input, which is for your moves");
  GameSession session = path ? loadGame(*path) : GameSession();
  if (from) session.game = snails::Game(*from);
  if (const auto side = arguments.text("--side")) session.setSide(*side);
  if (const auto level = arguments.text("--level")) session.level = snails::levelNamed(*level);
  snails::EngineOptions options{.seed = arguments.count("--seed").value_or(std::random_device()()),
                                .tables = engineTablesOf(arguments)};
  if (session.level.needsProof && session.humanSide) {
    options.proof = engineProofOf(arguments).value_or(snails::Proof::defaultFolder());
  }
  playAtTerminal(std::move(session), options);
  return ExitCode::answered;
}

std::string levelChoices() {
  std::string choices;
  for (const snails::Level& level : snails::levels) {
    choices.append(choices.empty() ? "" : "|").append(level.name);
  }
  return choices;
}

}  // namespace

Command snailsPlayCommand() {
  return {.path = "snails play",
          .summary = "Play against the engine or a friend",
          .details =
              "Type moves as a1a4 or as 0 0 3 0; the referee explains any that it refuses. Type "
              "\"help\" for the rules, hints, undo and saving.",
          .example = "pounce snails play --level beginner",
          .options = {{"FILE", "", "A game to resume"},
                      {"--side", "red|blue|both", "What you play; both is for two (default: red)"},
                      {"--level", levelChoices(),
                       "The engine's strength (default: " + std::string(snails::defaultLevel.name) +
                           ')'},
                      fromOption(),
                      {"--seed", "N", "Decides the engine's mistakes (default: new each game)"},
                      engineTablesOption(),
                      engineProofOption()},
          .run = runSnailsPlay};
}

}  // namespace pounce::cli
