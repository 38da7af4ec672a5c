// Cutting requests out of a game usually makes the later ones invalid. So the shrinker also tries
// other, shorter games that end in the same kind of request. Finding those needs only the referee,
// and no run of the solution.
#include <algorithm>
#include <map>

#include "judge/snails/features.hpp"
#include "judge/snails/problem.hpp"
#include "snails/rules/bitboard.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

constexpr int alternativeMutations = 20'000;
constexpr std::size_t alternativesPerLength = 3;
constexpr std::size_t mostAlternatives = 18;
constexpr std::size_t longestForPairCuts = 40;

/// Finds a request in this position that has the same features as `model`.
std::optional<Request> requestLike(const Position& position, const Transition& model,
                                   bool sameCells) {
  const Features wanted(model);
  const Bitboard starts = model.from().bit() | (sameCells ? 0 : position.occupied());
  for (const Square from : Squares(starts)) {
    const Request request{from.row(), from.column(), from.row() + model.rows(),
                          from.column() + model.columns()};
    if (!onBoard(request.toRow, request.toColumn) ||
        position.pieceAt(from) != model.before.pieceAt(model.from())) {
      continue;
    }
    const Features features(Transition(position, request));
    if (features.path == wanted.path && features.threats == wanted.threats) return request;
  }
  return {};
}

/// Adds the shortest games found whose last request is like this game's.
void addAlternatives(const Requests& game, bool sameCells, std::vector<Requests>& games) {
  Plies plies = pliesOf({game.begin(), game.end() - 1});
  const Transition model(positionAfter(plies), game.back());
  Random random(game.size());
  std::map<std::size_t, std::vector<Requests>> byLength;
  for (int i = 0; i < alternativeMutations; ++i) {
    // Now and then a longer game is taken, to get out of a dead end.
    Plies other = mutated(plies, random);
    if (other.size() > plies.size() && (i % 64 != 0 || other.size() > game.size())) continue;
    const std::optional<Request> last = requestLike(positionAfter(other), model, sameCells);
    if (!last) continue;
    plies = std::move(other);
    std::vector<Requests>& found = byLength[plies.size()];
    if (found.size() == alternativesPerLength) continue;
    found.push_back(requestsOf(plies));
    found.back().push_back(*last);
  }
  const std::size_t most = games.size() + mostAlternatives;
  for (const auto& [length, found] : byLength) {
    if (games.size() < most) games.insert(games.end(), found.begin(), found.end());
  }
}

/// Adds the game with a run of requests cut out: about half, then a quarter, and so on down to one.
void addCuts(const Requests& game, std::vector<Requests>& games) {
  for (std::size_t length = std::bit_floor(game.size()); length > 0; length /= 2) {
    for (std::size_t at = 0; at + length <= game.size();
         at += std::max<std::size_t>(length / 2, 1)) {
      Requests& rest = games.emplace_back(game);
      rest.erase(rest.begin() + at, rest.begin() + at + length);
    }
  }
}

/// Adds the games that lack one request of each side, if the remaining requests still play as many
/// moves as they did.
void addPairCuts(const Requests& game, std::vector<Requests>& games) {
  const std::size_t played = pliesOf(game).size();
  for (std::size_t first = 0; first < game.size(); ++first) {
    for (std::size_t second = first + 3; second < game.size(); second += 2) {
      Requests rest = game;
      // Between the two cuts, only the first side's requests move up a turn, so the sides still
      // alternate.
      for (std::size_t i = first; i + 2 < second; i += 2) rest[i] = game[i + 2];
      rest.erase(rest.begin() + second - 1, rest.begin() + second + 1);
      if (pliesOf(rest).size() + 2 == played) games.push_back(std::move(rest));
    }
  }
}

}  // namespace

std::vector<Call> shrinksOfGame(const Observation& failure) {
  const Requests whole = requestsOf(failure.call);
  const Requests game(whole.begin(), whole.begin() + firstWrongAnswer(failure) + 1);
  std::vector<Requests> games;
  if (game.size() < whole.size()) games.push_back(game);
  // A crash does not say which request caused it.
  for (std::size_t length = 1; !failure.got && length < game.size(); ++length) {
    games.emplace_back(game.begin(), game.begin() + length);
  }
  addAlternatives(game, false, games);
  addAlternatives(game, true, games);
  games.push_back(requestsOf(pliesOf({game.begin(), game.end() - 1})));
  games.back().push_back(game.back());
  addCuts(game, games);
  if (game.size() <= longestForPairCuts) addPairCuts(game, games);

  std::vector<Call> calls;
  for (const Requests& candidate : games) {
    if (!candidate.empty() && candidate.size() < whole.size()) calls.push_back(callOf(candidate));
  }
  return calls;
}

}  // namespace pounce::judge
