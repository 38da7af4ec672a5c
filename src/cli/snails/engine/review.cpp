#include "report/engine/review.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/engine/commands.hpp"
#include "cli/snails/engine/engine_options.hpp"
#include "cli/snails/games.hpp"

namespace pounce::cli {
namespace {

ExitCode runReview(const Arguments& arguments) {
  const snails::ReviewOptions options{.tables = engineTablesOf(arguments),
                                      .proof = engineProofOf(arguments)};
  const bool json = arguments.has("--json");
  std::uint64_t number = 0;
  forEachGame(arguments, WithoutFile::readInput, [&](const snails::Game& game) {
    const auto reviews = snails::review(game, options, {.onProgress = showProgress});
    if (!json && ++number > 1) printLine(fmt::format("\nGame {}\n", number));
    print(json ? report::reviewJson(reviews).dump() + '\n' : report::reviewText(game, reviews));
    flushOutput();
  });
  return ExitCode::answered;
}

}  // namespace

Command reviewCommand() {
  return {
      .path = "snails review",
      .summary = "Mark the mistakes of a game",
      .details =
          "A move is an inaccuracy (?!), a mistake (?) or a blunder (?\?) by the winning chances "
          "that it gives away, and never if it keeps the exact result. Lost pieces, allowed mates "
          "and missed mates are noted even when "
          "the game is decided. Scores are for the player who moves, in rabbits.",
      .example = "echo 'a1a4 a7a5 a4a5' | pounce snails review",
      .options = {fileOption("Games, as they were pasted or saved"), fromOption(),
                  engineTablesOption(), engineProofOption(), jsonOption()},
      .run = runReview};
}

}  // namespace pounce::cli
