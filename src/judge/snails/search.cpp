// Random games seldom reach a rare ending, and then by a long road. So the search keeps the
// shortest game for each scene and mutates those: near a mate lie other mates, and shorter ones.
#include "judge/snails/search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <map>

#include "judge/snails/scenes.hpp"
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
/// How often a position is searched for more than endings. The wider the look, the more it costs
/// and the commoner its scenes.
constexpr int mutationsPerMoveLook = 6;
constexpr int mutationsPerFullLook = 120;
constexpr std::size_t longestGame = 60;
constexpr std::string_view foothold = "foothold";

class SceneSearch {
 public:
  explicit SceneSearch(Random& random) : random_(random) {}

  std::vector<NamedGame> run() {
    lookAtRequests({}, requestsToTry(Position::start()));
    for (int round = 0; round < (hasRareEndings() ? rounds : mostRounds); ++round) {
      for (int i = 0; i < mutationsPerRound; ++i) mutateOne(i);
      reflectAll();
    }
    std::vector<NamedGame> games;
    for (const auto& [scene, entry] : shortest_) {
      if (scene.rule == foothold) continue;
      games.push_back({nameOf(scene), requestsOf(entry.plies)});
      games.back().requests.push_back(entry.last);
    }
    return games;
  }

 private:
  struct Entry {
    Plies plies;
    Request last;
    int sightings = 0;
  };

  bool hasRareEndings() const {
    return std::all_of(rareEndings.begin(), rareEndings.end(), [&](std::string_view rule) {
      return shortest_.contains({.rule = rule, .side = Side::red}) &&
             shortest_.contains({.rule = rule, .side = Side::blue});
    });
  }

  void mutateOne(int step) {
    const bool moveLook = step % mutationsPerMoveLook == 0;
    const std::vector<const Entry*>& parents = moveLook || endings_.empty() ? all_ : endings_;
    // What is seldom seen has the least known surroundings.
    const Entry* parent = random_.pick(parents);
    for (int rival = 0; rival < 2; ++rival) {
      const Entry* other = random_.pick(parents);
      if (other->sightings < parent->sightings) parent = other;
    }
    const Plies plies = childOf(*parent);
    if (plies.size() > longestGame) return;
    lookAtEndings(plies);
    if (moveLook) lookAtMoves(plies);
    if (step % mutationsPerFullLook == 0)
      lookAtRequests(plies, requestsToTry(positionAfter(plies)));
  }

  void reflectAll() {
    for (std::size_t i = all_.size(); i-- > 0;) {
      for (const Plies& plies : reflections(all_[i]->plies, random_)) {
        lookAtEndings(plies);
        lookAtMoves(plies);
      }
    }
  }

  Plies childOf(const Entry& parent) {
    Plies plies = parent.plies;
    if (random_.below(5) != 0) return mutated(std::move(plies), random_);
    const Moment last(positionAfter(plies), parent.last);
    if (last.ruling.move && hasMove(last.after)) plies.push_back(*last.ruling.move);
    playOn(plies, random_.between(0, 3), random_);
    return plies;
  }

  void lookAtRequests(const Plies& plies, const Requests& requests) {
    const Position position = positionAfter(plies);
    for (const Request& request : requests) {
      addRequestScenes({position, request}, scenes_);
      keep(plies, request, false);
    }
  }

  /// Looks at the moves in which the snail's safety or a capture plays a part.
  void lookAtMoves(const Plies& plies) {
    const Position position = positionAfter(plies);
    const Side us = position.toMove();
    const Square snail = position.snail(us);
    const bool wary = attackersOf(position, opponent(us), snail, 0) != 0;
    Requests requests;
    for (const Square from : Squares(position.pieces(us))) {
      const Bitboard reach =
          from == snail ? snailReach(snail) : reachOf(kindAt(position, from), from, 0);
      for (const Square to : Squares(reach)) {
        const bool meetsEnemy =
            ((between(from, to) | to.bit()) & position.pieces(opponent(us))) != 0;
        if (wary || from == snail || meetsEnemy) requests.push_back(Request::of({from, to}));
      }
    }
    lookAtRequests(plies, requests);
  }

  void lookAtEndings(const Plies& plies) {
    const Position position = positionAfter(plies);
    for (const Move move : position.legalMoves()) {
      const Position next = position.after(move);
      const int replies = countMoves(next, next.toMove());
      const bool captures = contains(position.occupied(), move.to);
      if (replies > 4 && !captures) continue;
      if (replies <= 1) addEndingScenes({position, Request::of(move)}, scenes_);
      // Stalemate and mate by two threats are far away, so the steps towards them are kept too.
      const int pieces = std::popcount(next.pieces(next.toMove()));
      if (pieces < 5 && next.threats() == 0) {
        scenes_.push_back({foothold, {}, pieces, std::min(replies, 5)});
      }
      if (moreThanOne(next.threats())) scenes_.push_back({foothold, {}, 0, std::min(replies, 5)});
      keep(plies, Request::of(move), true);
      if (captures && replies == 0) lookAtOvershoot(plies, position, move);
    }
  }

  void lookAtOvershoot(const Plies& plies, const Position& position, Move move) {
    Request request = Request::of(move);
    request.toRow += std::clamp(request.toRow - request.fromRow, -1, 1);
    request.toColumn += std::clamp(request.toColumn - request.fromColumn, -1, 1);
    const Moment moment(position, request);
    if (moment.ruling.move) addEndingScenes(moment, scenes_);
    keep(plies, request, true);
  }

  /// A game as short as the one that is kept replaces it, so that the search drifts.
  void keep(const Plies& plies, const Request& last, bool isEnding) {
    for (Scene& scene : scenes_) {
      scene.side = plies.size() % 2 == 0 ? Side::red : Side::blue;
      const auto [place, isNew] = shortest_.try_emplace(scene);
      Entry& entry = place->second;
      ++entry.sightings;
      if (isNew) all_.push_back(&entry);
      if (isNew && isEnding) endings_.push_back(&entry);
      if (!isNew && plies.size() > entry.plies.size()) continue;
      entry.plies = plies;
      entry.last = last;
    }
    scenes_.clear();
  }

  Random& random_;
  std::map<Scene, Entry> shortest_;
  std::vector<const Entry*> all_;
  std::vector<const Entry*> endings_;
  Scenes scenes_;  ///< Of the request in hand.
};

}  // namespace

std::vector<NamedGame> searchScenes(Random& random) { return SceneSearch(random).run(); }

}  // namespace pounce::judge
