#include "placements/walks.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "placements/tactics.hpp"

namespace pounce::snails::proof {
namespace {

class Walker {
 public:
  Walker(const SafeSet& set, Random random, ByRow& counts)
      : set_(set), covers_(set.asCovers()), random_(random), counts_(counts) {}

  /// Returns the steps taken.
  std::size_t walkInside(const Position& start) {
    steps_ = 1;
    tries_ = random_.between(1, 6);
    const int length = random_.below(2) == 0 ? 12 : 60;
    if (random_.below(8) != 0) {
      wander(start, length);
    } else if (const Answer first = strongestAnswer(start); first.position) {
      wander(*first.position, length);
    }
    return steps_;
  }

  void walkOutside(const Position& start) {
    const bool moverDefends = !holds(start, covers_) && random_.below(2) == 0;
    const int goal = moverDefends ? balanceOf(start) : -balanceOf(start);
    std::optional<Position> position = moverDefends ? leastOpenReply(start, goal) : start;
    for (int step = 0; position && step < 12; ++step) {
      count(*position);
      const std::vector<Position> open = unanswered(*position, MoveList::capacity);
      if (open.empty()) return;
      position = leastOpenReply(random_.pick(open), goal);
    }
  }

 private:
  struct Answer {
    std::optional<Position> position{};
    float strength = 0;
  };

  void count(const Position& position) {
    const Oriented oriented = Oriented::of(position);
    ++counts_[tierOf(oriented.attacker.army())][oriented.defender];
  }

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
    count(position);
    for (const int pieces = std::popcount(position.occupied()); length > 0; --length, ++steps_) {
      const MoveList moves = position.legalMoves();
      if (moves.empty()) return;
      Answer weakest;
      for (int attempt = 0; attempt < tries_; ++attempt) {
        const Answer answer = strongestAnswer(position.after(random_.pick(moves)));
        if (!answer.position) continue;
        if (std::popcount(answer.position->occupied()) < pieces) {
          wander(*answer.position, random_.below(20) == 0 ? 10 : 0);
        } else if (!weakest.position || answer.strength < weakest.strength) {
          weakest = answer;
        }
      }
      if (weakest.position) count(position = *weakest.position);
    }
  }

  /// The positions after the attacker's moves that have no safe answer; it stops past `enough`.
  std::vector<Position> unanswered(const Position& position, std::size_t enough) const {
    std::vector<Position> open;
    for (const Move move : position.legalMoves()) {
      if (!holds(position.after(move), covers_)) open.push_back(position.after(move));
      if (open.size() > enough) break;
    }
    return open;
  }

  /// With a little noise, so that walks do not all insist on one reply that cannot be made good.
  std::optional<Position> leastOpenReply(const Position& position, int goal) {
    std::optional<Position> best;
    std::size_t fewest = MoveList::capacity;
    for (const Move move : position.legalMoves()) {
      const Position next = position.after(move);
      if (reaches(next, 1 - goal, 1)) continue;
      const std::size_t open = unanswered(next, fewest).size() + random_.below(3);
      if (open >= fewest || reaches(next, 1 - goal, 3)) continue;
      fewest = open;
      best = next;
    }
    return best;
  }

  const SafeSet& set_;
  Covers covers_;
  Random random_;
  ByRow& counts_;
  int tries_ = 1;  ///< The attacker plays the most awkward of so many random moves.
  std::size_t steps_ = 0;
};

/// Runs `walk(walker, share)` on shares of `total`, and adds up what they count.
ByRow inShares(const SafeSet& set, std::size_t total, std::uint64_t seed, const ThreadPool& pool,
               const std::function<void(Walker&, std::size_t)>& walk) {
  constexpr std::size_t shares = 256;
  std::vector<ByRow> counts(pool.size());
  pool.forEachRange(shares, 1, [&](std::size_t share, std::size_t) {
    Walker walker(set, Random(seed, share), counts[pool.threadIndex()]);
    walk(walker, total / shares + 1);
  });
  ByRow sum;
  for (const ByRow& some : counts) {
    for (int tier = 0; tier < tierCount; ++tier) {
      for (const auto& [placement, count] : some[tier]) sum[tier][placement] += count;
    }
  }
  return sum;
}

}  // namespace

ByRow countUses(const SafeSet& set, const Position& start, std::size_t steps, std::uint64_t seed,
                const ThreadPool& pool) {
  return inShares(set, steps, seed, pool, [&](Walker& walker, std::size_t share) {
    for (std::size_t taken = 0; taken < share;) taken += walker.walkInside(start);
  });
}

ByRow countNeeds(const SafeSet& set, const Position& start, std::size_t walks, std::uint64_t seed,
                 const ThreadPool& pool) {
  return inShares(set, walks, seed, pool, [&](Walker& walker, std::size_t share) {
    while (share-- > 0) walker.walkOutside(start);
  });
}

}  // namespace pounce::snails::proof
