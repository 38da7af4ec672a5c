// Answers, with what it takes to say why a game ends as it does.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "pounce/maze.hpp"

namespace pounce::maze {

/// What the turn limit had to do with the winner.
enum class LimitEffect : std::uint8_t {
  none,
  stopsTheMouse,  ///< It does not win, but would if there were no limit.
  stopsTheCat,    ///< The same for the cat, where the limit gives a draw.
  unknown,        ///< It may have stopped either, and to tell would cost too much.
};

/// When that is worked out. An answer that waits for it allows it far less work.
enum class NoteTime : std::uint8_t { beforeAnswer, afterAnswer };

/// Which of the pieces floor joins at the start.
struct Connections {
  bool catToMouse = true;
  bool mouseToFood = true;
};

struct PerfectGame {
  Line line;
  /// For a line that reaches the turn limit: who could force a win if there were none, and how
  /// soon. A draw means neither animal. What would cost more than the line itself is left out.
  std::optional<Verdict> withoutLimit{};
  /// Known where neither animal can ever force an end.
  Connections paths{};

  LimitEffect limitEffect() const {
    if (!withoutLimit)
      return line.ending == Ending::turnLimit ? LimitEffect::unknown : LimitEffect::none;
    if (withoutLimit->winner == Winner::mouse) return LimitEffect::stopsTheMouse;
    const bool catWinsLater = withoutLimit->winner == Winner::cat && line.winner == Winner::draw;
    return catWinsLater ? LimitEffect::stopsTheCat : LimitEffect::none;
  }
};

/// Throws as `perfectLine` does. `answer` gets the line before any work on the rest.
PerfectGame playPerfectly(const Puzzle& puzzle, const Budget& budget,
                          const std::function<void(const Line&)>& answer = {});

/// Gives `answer` the winner, and only then looks at what the turn limit had to do with it.
LimitEffect solveThenJudgeLimit(const Puzzle& puzzle, const Budget& budget,
                                const std::function<void(Winner)>& answer,
                                NoteTime time = NoteTime::afterAnswer);

}  // namespace pounce::maze
