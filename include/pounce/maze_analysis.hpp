// Cat and Mouse beyond the answer: why a game ends as it does, and who wins from every start.
// Each function throws as `solve` does.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/maze.hpp"

namespace pounce::maze {

/// What the turn limit had to do with the winner.
enum class LimitEffect : std::uint8_t {
  none,
  stopsTheMouse,  ///< The mouse does not win, but it would if there were no limit.
  stopsTheCat,    ///< The limit gives a draw, but the cat would win if there were none.
  unknown,        ///< The limit may have stopped either animal, and to tell would cost too much.
};

struct Solution {
  Winner winner = Winner::draw;
  LimitEffect limitEffect = LimitEffect::none;
};

/// Finds the winner, and then whether the turn limit decided the game. `onWinner` hears the winner
/// in between. Since nobody then waits for the answer, the second step is allowed far more work.
Solution solveAndJudgeLimit(const Puzzle& puzzle, const Budget& budget = {},
                            const std::function<void(Winner)>& onWinner = {});

/// Whether a way over floor joins the starting cells.
struct Connections {
  bool catToMouse = true;
  bool mouseToFood = true;
};

/// A line of perfect play, with the facts that explain its end.
struct PerfectGame {
  Line line;
  /// For a line that reaches the turn limit, this tells who could force a win if there were none.
  /// A draw means neither animal. What would cost more than the line itself is left out.
  std::optional<Verdict> withoutLimit{};
  /// These are worked out only where neither animal can ever force an end.
  Connections paths{};

  LimitEffect limitEffect() const {
    if (!withoutLimit)
      return line.ending == Ending::turnLimit ? LimitEffect::unknown : LimitEffect::none;
    if (withoutLimit->winner == Winner::mouse) return LimitEffect::stopsTheMouse;
    const bool catWinsLater = withoutLimit->winner == Winner::cat && line.winner == Winner::draw;
    return catWinsLater ? LimitEffect::stopsTheCat : LimitEffect::none;
  }
};

/// `onLine` hears the line before any work is done on the rest.
PerfectGame playPerfectly(const Puzzle& puzzle, const Budget& budget = {},
                          const std::function<void(const Line&)>& onLine = {});

/// Counts the starts that would have another winner if there were no turn limit.
struct LimitShare {
  std::uint64_t decided = 0;
  std::uint64_t inDoubt = 0;  ///< These may be such starts too, but to tell would take too long.
};

/// The winner for each start of the `varied` animal, row by row, with the rest of the puzzle as it
/// is. A wall, a block, the food and the other animal's cell are no starts, and have no winner.
/// It fills in `share` too, if that is given.
std::vector<std::optional<Winner>> winnersByStart(const Puzzle& puzzle, Animal varied,
                                                  const Budget& budget = {},
                                                  LimitShare* share = nullptr);

}  // namespace pounce::maze
