#include "report/maze/reasons.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "maze/rules.hpp"

namespace pounce::report {

using namespace maze;

namespace {

bool mustPass(const Puzzle& puzzle, const State& state) {
  return movesOf(puzzle, state.toMove, cellOf(state, state.toMove)) ==
         std::vector{cellOf(state, state.toMove)};
}

/// Why neither animal can force an end, however long the game.
std::string explainStandoff(const Puzzle& puzzle, const Connections& paths) {
  const bool apart = !paths.catToMouse;
  const std::string cat =
      apart ? "no path leads the cat to the mouse" : "the cat can never force a capture";
  if (!puzzle.food) return fmt::format("There is no food, and {}.", cat);
  if (!paths.mouseToFood) {
    return fmt::format("No path leads the mouse to the food, and {}.", cat);
  }
  if (sticksAt(puzzle, puzzle.mouse)) {
    return fmt::format("The mouse is stuck beside a wall, and {}.", cat);
  }
  if (apart) return fmt::format("Sticky walls keep the mouse from the food, and {}.", cat);
  return "It is a block that holds for ever: the mouse cannot get past the cat to the food, and "
         "the cat cannot force a capture or take the food.";
}

/// Says how the game would have ended without the turn limit.
std::string explainLimit(const Puzzle& puzzle, const PerfectGame& game) {
  const Verdict& withoutLimit = game.withoutLimit.value();
  const std::string length =
      withoutLimit.turns ? " in " + counted(*withoutLimit.turns, "turn") : "";
  if (withoutLimit.winner == Winner::draw) {
    return "More turns would change nothing. " + explainStandoff(puzzle, game.paths);
  }
  if (withoutLimit.winner == Winner::mouse) {
    return fmt::format("The turn limit alone stops the mouse: without it, the mouse wins{}.",
                       length);
  }
  return fmt::format("{}: without it, the cat wins{}.",
                     puzzle.rules.atLimit == AtLimit::draw ? "The turn limit alone saves the mouse"
                                                           : "The limit costs the mouse nothing",
                     length);
}

}  // namespace

std::string describeMove(const Puzzle& puzzle, const State& before, Cell to) {
  const Cell from = cellOf(before, before.toMove);
  if (to == from) {
    if (isStuck(puzzle, before)) return "is stuck beside a wall, and passes";
    return mustPass(puzzle, before) ? "has no move, and passes" : "stays at " + cellText(to);
  }
  const std::string_view way = to.row != from.row ? (to.row < from.row ? "up" : "down")
                                                  : (to.column < from.column ? "left" : "right");
  return fmt::format("goes {} {} to {}", way, lengthOf(from, to), cellText(to));
}

std::string describeLimit(std::optional<int> limit, AtLimit atLimit) {
  const std::string_view result = atLimit == AtLimit::cat ? "the cat wins" : "it is a draw";
  return limit ? fmt::format("after {} {}", counted(*limit, "turn"), result)
               : fmt::format("there is no turn limit, and if nobody can end it {}", result);
}

std::string describeCapture(Animal first, int turn) {
  const bool catMoves = (turn % 2 == 1) == (first == Animal::cat);
  return catMoves ? "The cat catches the mouse" : "The mouse runs into the cat";
}

std::string describeUnfinished(Ending ending, bool cut, int turnsListed) {
  if (cut) return fmt::format("The line is cut here, after {}.\n", counted(turnsListed, "turn"));
  return ending == Ending::endless ? "This position has come before, and play repeats from here.\n"
                                   : "";
}

std::string describeRules(const Puzzle& puzzle, Preset preset) {
  const Rules& rules = puzzle.rules;
  return fmt::format(
      "Rules: {}{}. The {} starts; staying put is {}; walls {}; {}. The cat jumps up to {} and the "
      "mouse up to {}.",
      nameOf(preset), rules == rulesOf(preset) ? "" : ", with changes", nameOf(rules.first),
      rules.stay ? "allowed" : "not allowed",
      rules.stickyWalls ? "hold a mouse beside them" : "do not stick",
      describeLimit(rules.turnLimit, rules.atLimit), puzzle.catJump, puzzle.mouseJump);
}

std::string answerSentence(const Puzzle& puzzle, Preset preset, Winner winner) {
  if (!puzzle.food) return fmt::format("Can the cat catch the mouse? {}", winner == Winner::cat);
  return fmt::format(
      "{} {}",
      preset == Preset::classic ? "Can the mouse win?" : "Is the game won by either animal?",
      answerOf(preset, winner));
}

std::optional<std::string> describeLimitShare(const Rules& rules, const LimitShare& share) {
  if (share.decided + share.inDoubt == 0) return std::nullopt;
  const std::string limit = "The default limit of " + counted(rules.turnLimit.value(), "turn");
  const std::string_view winner = rules.atLimit == AtLimit::cat ? "the mouse" : "an animal";
  if (share.decided == 0) {
    return fmt::format("{} may decide up to {}, from which {} might win later.", limit,
                       counted(share.inDoubt, "start"), winner);
  }
  return fmt::format("{} decides {}, from which {} would win later{}.", limit,
                     counted(share.decided, "start"), winner,
                     share.inDoubt == 0 ? "" : ", and perhaps " + grouped(share.inDoubt) + " more");
}

std::string describeState(const Puzzle& puzzle, const State& state) {
  const std::optional<int>& limit = puzzle.rules.turnLimit;
  return fmt::format("Turn {}{}. Mouse {}, cat {}{}.", grouped(state.turnsPlayed + 1),
                     limit ? " of " + grouped(*limit) : "", cellText(state.mouse),
                     cellText(state.cat), puzzle.food ? ", food " + cellText(*puzzle.food) : "");
}

std::string describeVerdict(const Verdict& verdict) {
  const bool drawn = verdict.winner == Winner::draw;
  const std::string result =
      drawn ? "It is a draw" : fmt::format("The {} wins", nameOf(verdict.winner));
  if (!verdict.turns) return result + ", as the game never ends.";
  return fmt::format("{} {} {}.", result, drawn ? "after" : "in", counted(*verdict.turns, "turn"));
}

std::string explainEnding(const Puzzle& puzzle, const Line& line) {
  if (!line.turns) return "Neither animal can force an end.";
  const std::string turn = grouped(*line.turns);
  if (line.ending == Ending::turnLimit) {
    return fmt::format("The limit of {} is reached, {}.", counted(*line.turns, "turn"),
                       line.winner == Winner::cat ? "which gives the cat the game"
                                                  : "which makes the game a draw");
  }
  if (line.ending != Ending::capture) {
    return fmt::format("The {} reaches the food at {} on turn {}.", nameOf(line.winner),
                       cellText(puzzle.food.value()), turn);
  }
  return fmt::format("{}{} on turn {}.", describeCapture(puzzle.rules.first, *line.turns),
                     line.cut ? "" : " at " + cellText(line.cells.back()), turn);
}

std::string explainPerfectGame(const Puzzle& puzzle, const PerfectGame& game) {
  std::string ending = explainEnding(puzzle, game.line);
  if (game.line.ending == Ending::endless)
    return ending + ' ' + explainStandoff(puzzle, game.paths);
  if (game.withoutLimit) return ending + ' ' + explainLimit(puzzle, game);
  return ending;
}

}  // namespace pounce::report
