// The rules of Snails in the order in which an interview adds them; see `snailsStages`.
#pragma once

#include "judge/snails/games.hpp"

namespace pounce::judge {

inline constexpr int movingStage = 1;
inline constexpr int capturingStage = 2;
inline constexpr int threatsStage = 3;
inline constexpr int mateStage = 4;

/// The first stage whose rules settle the request, whatever a solution makes of the later ones.
int stageOf(const Transition& transition);
/// The latest stage among its requests.
int stageOf(const Requests& requests);

/// `play` is a request or a game. The last stage accepts anything at once, so that the full suite
/// pays nothing for this check.
template <class Play>
bool fitsStage(int stage, const Play& play) {
  return stage == mateStage || stageOf(play) <= stage;
}

/// The legal moves that need no later stage.
snails::MoveList movesWithin(int stage, const snails::Position& position);

}  // namespace pounce::judge
