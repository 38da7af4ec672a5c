#include <algorithm>

#include "snails/rules/movegen.hpp"
#include "snails/rules/outcome.hpp"

namespace pounce::snails {

void Game::play(Move move) {
  positions_.push_back(position().afterChecked(move));
  moves_.push_back(move);
}

void Game::undo() {
  if (moves_.empty()) return;
  positions_.pop_back();
  moves_.pop_back();
}

Outcome Game::outcome() const { return outcomeOf(position(), hasMove(position()), occurrences()); }

int Game::occurrences() const {
  const Position& now = position();
  // No position from before the last capture can come back.
  const auto recent = std::min<std::size_t>(positions_.size(), now.pliesSinceCapture() + 1);
  return static_cast<int>(std::count(positions_.end() - recent, positions_.end(), now));
}

}  // namespace pounce::snails
