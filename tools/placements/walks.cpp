#include "placements/walks.hpp"

#include "base/random.hpp"

namespace pounce::snails::proof {
namespace {

class Walker {
 public:
  Walker(const SafeSet& set, Random random, ByRow& traffic)
      : set_(set), random_(random), traffic_(traffic) {}

  void walk(const Walks& walks, std::size_t steps) {
    for (; steps_ < steps; ++steps_) {
      tries_ = random_.between(1, 8);
      wander(random_.pick(walks.starts), random_.between(walks.longest / 5, walks.longest));
    }
  }

 private:
  struct Answer {
    std::optional<Position> position{};
    float strength = 0;
  };

  Answer strongestAnswer(const Position& position) const {
    Answer best;
    for (const Move move : position.legalMoves()) {
      const float strength = set_.strength(position.after(move), best.strength);
      if (strength > 0) best = {position.after(move), strength};
    }
    return best;
  }

  /// A random attacker soon loses its pieces, so captures are followed only as side trips.
  void wander(Position position, int length) {
    for (const int pieces = std::popcount(position.occupied()); length > 0; --length, ++steps_) {
      const MoveList moves = position.legalMoves();
      if (moves.empty()) return;
      Answer weakest;
      for (int attempt = 0; attempt < tries_; ++attempt) {
        const Answer answer = strongestAnswer(position.after(random_.pick(moves)));
        if (!answer.position) continue;
        const int taken = pieces - std::popcount(answer.position->occupied());
        if (taken > 0) {
          // A trade leaves the defender more to do than a piece that was given away.
          countRowOf(*answer.position, perVisit, traffic_);
          if (random_.below(taken > 1 ? 4 : 20) == 0) wander(*answer.position, 8);
        } else if (!weakest.position || answer.strength < weakest.strength) {
          weakest = answer;
        }
      }
      if (weakest.position) countRowOf(position = *weakest.position, perVisit, traffic_);
    }
  }

  const SafeSet& set_;
  Random random_;
  ByRow& traffic_;
  int tries_ = 1;  ///< The attacker plays the most awkward of this many random moves.
  std::size_t steps_ = 0;
};

}  // namespace

void countRowOf(const Position& position, std::int64_t amount, ByRow& traffic) {
  const Oriented oriented = Oriented::of(position);
  traffic[tierOf(oriented.attacker.army())][oriented.defender] += amount;
}

void countVisits(const SafeSet& set, const Walks& walks, const ThreadPool& pool, ByRow& traffic) {
  if (walks.starts.empty()) return;
  constexpr std::size_t shares = 256;
  std::vector<ByRow> counts(pool.size());
  pool.forEachRange(shares, 1, [&](std::size_t share, std::size_t) {
    Walker(set, Random(walks.seed, share), counts[pool.threadIndex()])
        .walk(walks, walks.steps / shares + 1);
  });
  for (const ByRow& some : counts) {
    for (int tier = 0; tier < tierCount; ++tier) {
      for (const auto& [placement, count] : some[tier]) traffic[tier][placement] += count;
    }
  }
}

}  // namespace pounce::snails::proof
