#include <fmt/format.h>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/commands.hpp"
#include "cli/snails/games.hpp"
#include "pounce/notation.hpp"
#include "report/snails/board.hpp"
#include "report/snails/reasons.hpp"
#include "report/snails/rulings.hpp"

namespace pounce::cli {
namespace {

void explainRequests(snails::Position position, const std::vector<snails::Request>& requests) {
  const bool colour = useColour();
  printLine(fmt::format("Red's pieces are capitals: C cat, R rabbit, S snail. {} is to move.\n",
                        nameOf(position.toMove())));
  printLine(report::drawBoard(position, {.colour = colour}));
  snails::Referee referee(position);
  for (std::size_t i = 0; i < requests.size(); ++i) {
    const snails::Ruling ruling = referee.submit(requests[i]);
    printLine(fmt::format("{}. \"{}\": {}\n   {}\n", i + 1, toString(requests[i]),
                          toString(ruling.answer),
                          report::explainRuling(position, requests[i], ruling)));
    if (!ruling.move) continue;
    position = referee.position();
    const snails::Bitboard marked = ruling.move->from.bit() | ruling.move->to.bit();
    printLine(report::drawBoard(position, {.marked = marked, .colour = colour}));
  }
}

ExitCode runReferee(const Arguments& arguments) {
  const Format format = formatOf(arguments);
  std::uint64_t number = 0;
  forEachCase(arguments, WithoutFile::readInput, [&](const input::SnailsCase& game) {
    const snails::Position& start = *game.from;
    if (format == Format::json) {
      report::writeRefereeJson(start, game.requests, print);
      return printLine("");
    }
    if (format == Format::explain) {
      if (++number > 1) printLine(fmt::format("\nGame {}\n", number));
      explainRequests(start, game.requests);
    }
    printLine(report::answersJsonText(start, game.requests));
  });
  return ExitCode::answered;
}

}  // namespace

Command refereeCommand() {
  return {.path = "snails referee",
          .summary = "Answer each request of a game",
          .details =
              "A request is \"fromRow fromColumn toRow toColumn\" or two squares (a1a4). "
              "Each answer is OK, INVALID, RED_WINS, BLUE_WINS or GAME_OVER, and each "
              "game's answers make one line.",
          .example = R"(echo '["0 0 3 0", "6 0 2 0"]' | pounce snails referee --explain)",
          .options = {fileOption("Games, as they were pasted or saved"), fromOption(),
                      explainOption("Draw the board, and give the reason for each answer"),
                      jsonOption()},
          .run = runReferee};
}

}  // namespace pounce::cli
