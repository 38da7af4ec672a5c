// Many games of Snails, stepped together into a caller's arrays.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "snails/batch/running_game.hpp"

namespace pounce {
class Random;
}

namespace pounce::snails::batch {

/// Each array has an item for every game.
struct StepArrays {
  std::int8_t* observations;  ///< For the side to move.
  bool* actionMasks;
  float* rewards;       ///< For the side that has just moved: 1 for a mate, and otherwise 0.
  bool* terminated;     ///< The game is over, or has just ended and begun anew.
  std::int8_t* toMove;  ///< 0 for Red and 1 for Blue.
};

/// Throws `InputError` for a game that was played on past the draw by 200 plies.
RunningGame runningGameOf(const Game& game);

/// Throws `ResourceError` if so many games do not fit in memory.
void requireRoomFor(std::size_t games);

struct Batch {
  std::size_t size() const { return games.size(); }
  std::vector<Position> positions() const;

  /// No move is made, so the rewards are 0.
  void observe(const StepArrays& out) const;
  /// There must be an action for each game. A game that is over ignores its action. One that ends
  /// stays as it is, or with `nextStart` begins anew. Throws `InputError`, and changes nothing,
  /// unless all other actions are legal.
  void step(std::span<const std::int64_t> actions, const StepArrays& out,
            const std::function<Position()>& nextStart = {});
  /// Draws a legal action for each game, uniformly at random. A game that is over gets -1.
  void drawActions(std::span<std::int64_t> actions, Random& random) const;
  void drawActions(std::span<std::int64_t> actions, std::uint64_t seed) const;

  std::vector<RunningGame> games;
};

}  // namespace pounce::snails::batch
