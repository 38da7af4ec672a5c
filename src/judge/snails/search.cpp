// Random games seldom reach a rare ending, and take many moves when they do. So the search keeps
// the shortest game for each scenario and mutates those games. A small change to a mate often gives
// another mate, or a shorter one.
#include "judge/snails/search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "judge/snails/scenarios.hpp"
#include "judge/snails/stages.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

constexpr int rounds = 4;
/// Rounds are added for a seed that has not yet reached these endings.
constexpr std::array<std::string_view, 4> rareEndings{"stalemate", "mate-by-a-double-threat",
                                                      "mate-with-the-defender-pinned",
                                                      "mate-by-overshooting"};
constexpr int mostRounds = 16;
constexpr int mutationsPerRound = 14'000;
/// Every mutated game is searched for endings. Only one in so many is also searched for scenarios
/// of moves, or of all requests. Those wider scans cost more, and their scenarios are easier to
/// find.
constexpr int mutationsPerMoveScan = 6;
constexpr int mutationsPerFullScan = 120;
constexpr std::size_t longestGame = 60;
constexpr std::string_view waypoint = "waypoint";

class ScenarioSearch {
 public:
  ScenarioSearch(Random& random, int stage) : random_(random), stage_(stage) {}

  std::vector<NamedGame> run() {
    recordRequests({}, requestsToTry(Position::start()));
    for (int round = 0; round < (stage_ < mateStage || hasRareEndings() ? rounds : mostRounds);
         ++round) {
      for (int i = 0; i < mutationsPerRound; ++i) mutateOne(i);
      reflectAll();
    }
    std::vector<NamedGame> games;
    for (const auto& [scenario, entry] : shortest_) {
      if (scenario.rule == waypoint) continue;
      games.push_back({nameOf(scenario), requestsOf(entry.plies)});
      games.back().requests.push_back(entry.last);
    }
    return games;
  }

 private:
  struct Entry {
    Plies plies;
    Request last;
    int hits = 0;
  };

  bool hasRareEndings() const {
    return std::all_of(rareEndings.begin(), rareEndings.end(), [&](std::string_view rule) {
      return shortest_.contains({.rule = rule, .side = Side::red}) &&
             shortest_.contains({.rule = rule, .side = Side::blue});
    });
  }

  void mutateOne(int step) {
    const bool scansMoves = step % mutationsPerMoveScan == 0;
    if (!scansMoves && stage_ < mateStage) return;
    const std::vector<const Entry*>& parents = scansMoves || endings_.empty() ? all_ : endings_;
    // Of three random parents, take the one that has been seen least, since its variations have
    // been explored least.
    const Entry* parent = random_.pick(parents);
    for (int rival = 0; rival < 2; ++rival) {
      const Entry* other = random_.pick(parents);
      if (other->hits < parent->hits) parent = other;
    }
    const Plies plies = childOf(*parent);
    if (plies.size() > longestGame) return;
    recordEndings(plies);
    if (scansMoves) recordMoves(plies);
    if (step % mutationsPerFullScan == 0)
      recordRequests(plies, requestsToTry(positionAfter(plies)));
  }

  void reflectAll() {
    for (std::size_t i = all_.size(); i-- > 0;) {
      for (const Plies& plies : reflections(all_[i]->plies, random_)) {
        recordEndings(plies);
        recordMoves(plies);
      }
    }
  }

  Plies childOf(const Entry& parent) {
    Plies plies = parent.plies;
    if (random_.below(5) != 0) return mutated(std::move(plies), random_);
    const Transition last(positionAfter(plies), parent.last);
    if (last.ruling.move && hasMove(last.after)) plies.push_back(*last.ruling.move);
    playOn(plies, random_.between(0, 3), random_);
    return plies;
  }

  void recordRequests(const Plies& plies, const Requests& requests) {
    if (stage_ < mateStage && stageOf(requestsOf(plies)) > stage_) return;
    const Position position = positionAfter(plies);
    for (const Request& request : requests) {
      const Transition transition(position, request);
      addRequestScenarios(transition, scenarios_);
      if (!scenarios_.empty() && !fitsStage(stage_, transition)) scenarios_.clear();
      keep(plies, request, false);
    }
  }

  /// Looks at the moves in which the snail's safety or a capture plays a part.
  void recordMoves(const Plies& plies) {
    const Position position = positionAfter(plies);
    const Side us = position.toMove();
    const Square snail = position.snail(us);
    const bool snailIsExposed = attackersOf(position, opponent(us), snail, 0) != 0;
    Requests requests;
    for (const Square from : Squares(position.pieces(us))) {
      const Bitboard reach =
          from == snail ? snailReach(snail) : reachOf(kindAt(position, from), from, 0);
      for (const Square to : Squares(reach)) {
        const bool meetsEnemy =
            ((between(from, to) | to.bit()) & position.pieces(opponent(us))) != 0;
        if (snailIsExposed || from == snail || meetsEnemy)
          requests.push_back(Request::of({from, to}));
      }
    }
    recordRequests(plies, requests);
  }

  void recordEndings(const Plies& plies) {
    if (stage_ < mateStage) return;
    const Position position = positionAfter(plies);
    for (const Move move : position.legalMoves()) {
      const Position next = position.after(move);
      const int replies = countMoves(next, next.toMove());
      const bool captures = contains(position.occupied(), move.to);
      if (replies > 4 && !captures) continue;
      if (replies <= 1) addEndingScenarios({position, Request::of(move)}, scenarios_);
      // Stalemate and mate by two threats are far away, so the steps towards them are kept too.
      const int pieces = std::popcount(next.pieces(next.toMove()));
      if (pieces < 5 && next.threats() == 0) {
        scenarios_.push_back({waypoint, {}, pieces, std::min(replies, 5)});
      }
      if (moreThanOne(next.threats()))
        scenarios_.push_back({waypoint, {}, 0, std::min(replies, 5)});
      keep(plies, Request::of(move), true);
      if (captures && replies == 0) recordOvershoot(plies, position, move);
    }
  }

  void recordOvershoot(const Plies& plies, const Position& position, Move move) {
    Request request = Request::of(move);
    request.toRow += std::clamp(request.toRow - request.fromRow, -1, 1);
    request.toColumn += std::clamp(request.toColumn - request.fromColumn, -1, 1);
    const Transition transition(position, request);
    if (transition.ruling.move) addEndingScenarios(transition, scenarios_);
    keep(plies, request, true);
  }

  /// Keeps the game for each of `scenarios_` unless a shorter one is known. A game of equal length
  /// replaces the old one, so that the search keeps moving.
  void keep(const Plies& plies, const Request& last, bool isEnding) {
    for (Scenario& scenario : scenarios_) {
      scenario.side = plies.size() % 2 == 0 ? Side::red : Side::blue;
      const auto [place, isNew] = shortest_.try_emplace(scenario);
      Entry& entry = place->second;
      ++entry.hits;
      if (isNew) all_.push_back(&entry);
      if (isNew && isEnding) endings_.push_back(&entry);
      if (!isNew && plies.size() > entry.plies.size()) continue;
      entry.plies = plies;
      entry.last = last;
    }
    scenarios_.clear();
  }

  Random& random_;
  int stage_;
  std::map<Scenario, Entry> shortest_;
  std::vector<const Entry*> all_;
  std::vector<const Entry*> endings_;
  Scenarios scenarios_;  ///< Those found for the current request, until `keep` takes them.
};

}  // namespace

std::vector<NamedGame> searchScenarios(Random& random, int stage) {
  return ScenarioSearch(random, stage).run();
}

}  // namespace pounce::judge
