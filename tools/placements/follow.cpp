#include "placements/follow.hpp"

#include <algorithm>
#include <limits>
#include <set>

#include "base/resources.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::proof {
namespace {

class Follower {
 public:
  Follower(const SafeSet& set, const SafeSet& guide, bool keepsToRows)
      : set_(set), guide_(guide), keepsToRows_(keepsToRows) {}

  /// Chooses a reply to each attacking move that neither the set's rows nor a position found so far
  /// answers, by looking `depth` moves ahead. Returns the positions after the replies.
  std::vector<Position> answersAfter(const Position& position, int depth) const {
    std::vector<Position> chosen;
    for (const Position& gap : set_.gapsAfter(position)) {
      const std::vector<Answer> answers = answersTo(gap);
      if (answers.size() == 1) chosen.push_back(answers.front().position);
      if (answers.size() > 1) chosen.push_back(bestOf(answers, depth).position);
    }
    return chosen;
  }

  void add(const Position& position) {
    const Oriented oriented = leastImageOf(position);
    if (!seen_.insert(oriented).second) return;
    positions_.push_back(position);
    usedRows_[oriented.material().id()].insert(oriented.defender);
  }

  const std::vector<Position>& positions() const { return positions_; }

 private:
  struct Answer {
    Position position;
    std::int64_t cost = 0;  ///< Estimates the cost of this position and those that it leads to.
  };

  /// The replies that are safe by the guide. It returns none if one of them leads to a position
  /// that has been added already, since that costs nothing.
  std::vector<Answer> answersTo(const Position& gap) const {
    std::vector<Answer> answers;
    for (const Move move : safeMoves(gap, guide_.asCovers())) {
      if (seen_.contains(leastImageOf(gap.after(move)))) return {};
      answers.push_back({gap.after(move)});
    }
    return answers;
  }

  /// A position whose placement has no row costs more, since the list has to name it. The first
  /// with that placement costs most, since it also needs a new sparse row.
  std::int64_t weightOf(const Position& position) const {
    if (!keepsToRows_ || set_.hasRow(position)) return 1;
    const Oriented oriented = Oriented::of(position);
    return usedRows_[oriented.material().id()].contains(oriented.defender) ? 2 : 8;
  }

  Answer bestOf(std::vector<Answer> answers, int depth) const {
    for (Answer& answer : answers) {
      answer.cost = set_.guessTreeSize(answer.position) * weightOf(answer.position);
    }
    if (depth == 0) return std::ranges::min(answers, {}, &Answer::cost);
    constexpr std::ptrdiff_t mostLookedInto = 3;
    std::ranges::stable_sort(answers, {}, &Answer::cost);
    answers.erase(answers.begin() + std::min(std::ssize(answers), mostLookedInto), answers.end());
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    for (Answer& answer : answers) {
      answer.cost = weightOf(answer.position);
      for (const Position& gap : set_.gapsAfter(answer.position)) {
        if (answer.cost >= least) break;
        const std::vector<Answer> next = answersTo(gap);
        if (!next.empty()) answer.cost += bestOf(next, depth - 1).cost;
      }
      least = std::min(least, answer.cost);
    }
    return std::ranges::min(answers, {}, &Answer::cost);
  }

  const SafeSet& set_;
  const SafeSet& guide_;
  bool keepsToRows_;
  std::vector<Position> positions_;
  std::unordered_set<Oriented, OrientedHash> seen_;
  std::array<std::unordered_set<Placement, PlacementHash>, Material::idCount> usedRows_;
};

}  // namespace

std::vector<Position> followGuide(const SafeSet& set, const SafeSet& guide,
                                  const Following& following, const ThreadPool& pool) {
  Follower follower(set, guide, following.keepsToRows);
  for (const Position& start : following.starts) {
    if (guide.covers(start) && !set.isInRow(start)) follower.add(start);
  }
  const std::vector<Position>& positions = follower.positions();
  for (std::size_t done = 0; done < positions.size() && positions.size() < following.most;) {
    // The positions of a batch cannot reuse each other's answers, so a batch is kept small compared
    // with the work already done.
    std::vector<std::vector<Position>> answers(std::min(done / 200 + 4, positions.size() - done));
    // A poor choice near the start costs most, so there it looks further ahead.
    const int depth = done < 1000 ? 3 : done < 20'000 ? 2 : 1;
    pool.forEachRange(answers.size(), 1, [&](std::size_t i, std::size_t) {
      answers[i] = follower.answersAfter(positions[done + i], depth);
    });
    for (const std::vector<Position>& some : answers) {
      for (const Position& answer : some) follower.add(answer);
    }
    done += answers.size();
    if (set.unpackedBytes() + guide.unpackedBytes() > memoryOf(pool.budget())) {
      set.forget();
      guide.forget();
    }
  }
  return positions;
}

std::vector<Position> singlesToReach(const SafeSet& set, const SafeSet& guide,
                                     const std::vector<Position>& starts, const ThreadPool& pool) {
  constexpr std::size_t most = 10'000'000;
  const std::vector<Position> needed = followGuide(set, guide, {starts, most, true}, pool);
  if (needed.size() >= most) throw ResourceError("the list would need too many single positions");
  // A position whose placement has a row need not be listed. The solver will find it safe once the
  // others are listed.
  std::set<Oriented> singles;
  for (const Position& position : needed) {
    if (!set.hasRow(position)) singles.insert(leastImageOf(position));
  }
  std::vector<Position> positions;
  positions.reserve(singles.size());
  for (const Oriented& single : singles) positions.push_back(single.position());
  return positions;
}

}  // namespace pounce::snails::proof
