// Weaker play. Three handicaps shrink as the level rises: a limit on the depth, noise in the choice
// among the best few moves and, at the lowest levels, moves made at random.
#pragma once

#include <span>

#include "base/random.hpp"
#include "snails/engine/root_move.hpp"

namespace pounce::snails {

class Skill {
 public:
  explicit Skill(int level) : level_(level) {}

  int depthLimit() const { return isFull() ? maxDepth : 1 + level_ / 2; }
  /// How many of the best moves `pickMove` wants true values for.
  int multiPv() const { return isFull() ? 1 : 4; }
  /// `moves` are best first, and not empty.
  Move pickMove(std::span<const RootMove> moves, Random random) const;

 private:
  bool isFull() const { return level_ == EngineOptions::fullSkill; }

  int level_;
};

}  // namespace pounce::snails
