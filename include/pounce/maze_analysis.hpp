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
  unknown,        ///< The limit may have stopped either animal, but it costs too much to tell.
};

struct Solution {
  Winner winner = Winner::draw;
  LimitEffect limitEffect = LimitEffect::none;
};

/// Finds the winner, and then whether the turn limit decided the game. If `onWinner` is given, it
/// is called with the winner between the two steps. The second step is then allowed far more work,
/// since it no longer delays the answer.
Solution solveAndJudgeLimit(const Puzzle& puzzle, const Budget& budget = {},
                            const std::function<void(Winner)>& onWinner = {});

/// Whether a path over floor joins the cat's start to the mouse's, and the mouse's to the food.
struct Connections {
  bool catToMouse = true;
  bool mouseToFood = true;
};

/// A line of perfect play, with the facts that explain its end.
struct PerfectGame {
  Line line;
  /// For a line that reaches the turn limit, this tells who could force a win if there were none. A
  /// draw means neither animal. If the work would cost too much, the verdict is left out, or only
  /// its `turns`.
  std::optional<Verdict> withoutLimit{};
  /// This is computed only if neither animal can ever force an end. Otherwise both fields are true.
  Connections paths{};

  LimitEffect limitEffect() const {
    if (!withoutLimit)
      return line.ending == Ending::turnLimit ? LimitEffect::unknown : LimitEffect::none;
    if (withoutLimit->winner == Winner::mouse) return LimitEffect::stopsTheMouse;
    const bool catWinsLater = withoutLimit->winner == Winner::cat && line.winner == Winner::draw;
    return catWinsLater ? LimitEffect::stopsTheCat : LimitEffect::none;
  }
};

/// Plays a perfect game and explains its end. `onLine` is called with the line as soon as that is
/// known, before the explanation is worked out.
PerfectGame playPerfectly(const Puzzle& puzzle, const Budget& budget = {},
                          const std::function<void(const Line&)>& onLine = {});

/// Counts the starts that would have another winner if there were no turn limit.
struct LimitShare {
  std::uint64_t decided = 0;
  std::uint64_t inDoubt = 0;  ///< Further starts for which finding out would take too long.
};

/// The winner for each start of the `varied` animal, row by row, with the rest of the puzzle as it
/// is. A wall, a block, the food and the other animal's cell cannot be starts, so they have no
/// winner. It fills in `share` too, if that is given.
std::vector<std::optional<Winner>> winnersByStart(const Puzzle& puzzle, Animal varied,
                                                  const Budget& budget = {},
                                                  LimitShare* share = nullptr);

}  // namespace pounce::maze
