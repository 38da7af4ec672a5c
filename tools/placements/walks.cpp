#include "placements/walks.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "placements/tactics.hpp"

namespace pounce::snails::proof {
namespace {

class Walker {
 public:
  Walker(const SafeSet& set, Random random, ByRow& counts)
      : set_(set),
        isInRow_([&set](const Position& position) { return set.isInRow(position); }),
        random_(random),
        counts_(counts) {}

  /// Returns the steps taken.
  std::size_t walkInside(const std::vector<Position>& openings) {
    steps_ = 1;
    tries_ = random_.between(1, 6);
    wander(random_.pick(openings), random_.below(2) == 0 ? 12 : 60);
    return steps_;
  }

  void walkOutside(const std::vector<Position>& openings) {
    std::optional<Position> position = random_.pick(openings);
    const int goal = std::min(0, -balanceOf(*position));
    for (int step = 0; position && step < 12; ++step) {
      const std::vector<Position> open = unanswered(*position, MoveList::capacity);
      wander(*position, 4);
      if (open.empty()) return;
      // A move that not even the search has answered is the one to follow.
      Position next = random_.pick(open);
      for (int attempt = 0; attempt < 4 && holds(next, set_.asCovers()); ++attempt) {
        next = random_.pick(open);
      }
      const Answer found = strongestAnswer(next);
      position = found.position ? found.position : leastOpenReply(next, goal);
    }
  }

 private:
  struct Answer {
    std::optional<Position> position{};
    float strength = 0;
  };

  void count(const Position& position) { countRowOf(position, 1, counts_); }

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
      if (!holds(position.after(move), isInRow_)) open.push_back(position.after(move));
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
  Covers isInRow_;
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

void countRowOf(const Position& position, float times, ByRow& counts) {
  const Oriented oriented = Oriented::of(position);
  counts[tierOf(oriented.attacker.army())][oriented.defender] += times;
}

ByRow countUses(const SafeSet& set, const std::vector<Position>& openings, std::size_t steps,
                std::uint64_t seed, const ThreadPool& pool) {
  return inShares(set, steps, seed, pool, [&](Walker& walker, std::size_t share) {
    for (std::size_t taken = 0; taken < share;) taken += walker.walkInside(openings);
  });
}

ByRow countNeeds(const SafeSet& set, const std::vector<Position>& openings, std::size_t walks,
                 std::uint64_t seed, const ThreadPool& pool) {
  return inShares(set, walks, seed, pool, [&](Walker& walker, std::size_t share) {
    while (share-- > 0) walker.walkOutside(openings);
  });
}

}  // namespace pounce::snails::proof
