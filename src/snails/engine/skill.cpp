#include "snails/engine/skill.hpp"

#include <algorithm>
#include <limits>

namespace pounce::snails {
namespace {

/// From this level up, no move is made at random.
constexpr int attentiveLevel = 9;
constexpr Value noisePerLevel = 16;

}  // namespace

Move Skill::pickMove(std::span<const RootMove> moves, Random random) const {
  const int inattention = std::max(attentiveLevel - level_, 0);
  if (random.below(100) < inattention * inattention) return random.pick(moves).pv.front();

  const Value noise = noisePerLevel * (EngineOptions::fullSkill - level_);
  Move chosen{};
  Value best = std::numeric_limits<Value>::min();
  for (const RootMove& move : moves.first(std::min<std::size_t>(moves.size(), multiPv()))) {
    // A mate that is in sight gets no noise, or the winner would wander.
    const Value seen = move.value + (isDecisive(move.value) ? 0 : random.between(0, noise));
    if (seen <= best) continue;
    best = seen;
    chosen = move.pv.front();
  }
  return chosen;
}

}  // namespace pounce::snails
