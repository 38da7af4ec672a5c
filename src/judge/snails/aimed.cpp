#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "judge/snails/problem.hpp"
#include "judge/snails/search.hpp"
#include "judge/snails/stages.hpp"
#include "pounce/pounce.hpp"
#include "snails/rules/movegen.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

/// Picks a random move, by the piece on `preferred` if that piece has any.
Move movePreferring(const MoveList& moves, Square preferred, Random& random) {
  MoveList preferredMoves;
  for (const Move move : moves) {
    if (move.from == preferred) preferredMoves.push(move);
  }
  return random.pick(preferredMoves.empty() ? moves : preferredMoves);
}

/// Adds requests that look playable after the game's end: one by the stuck snail, one by the other
/// side, and a random one.
void addRequestsAfterEnd(Requests& requests, const Position& end, Random& random) {
  const Square snail = end.snail(end.toMove());
  requests.push_back(Request::of({snail, lowest(snailReach(snail))}));
  for (const Square piece : Squares(end.pieces(opponent(end.toMove())))) {
    const Bitboard steps =
        end.pieceAt(piece)->kind == Kind::rabbit ? rabbitReach(piece) : catReach(piece);
    const Bitboard free = steps & snailReach(piece) & ~end.occupied();
    if (free == 0) continue;
    requests.push_back(Request::of({piece, lowest(free)}));
    break;
  }
  requests.push_back(random.pick(requestsToTry(end)));
}

/// A right answer can hide a wrong board, so the game goes on with the piece that was asked to
/// move.
void addFollowUpMoves(Requests& requests, int stage, Random& random) {
  const Request last = requests.back();
  const Transition transition(positionAfter(pliesOf({requests.begin(), requests.end() - 1})), last);
  const Square piece = transition.ruling.move ? transition.ruling.move->to : transition.from();
  Position position = transition.after;
  for (int ply = 0; ply < 3; ++ply) {
    const MoveList moves = movesWithin(stage, position);
    if (moves.empty()) break;
    const Move move = movePreferring(moves, piece, random);
    requests.push_back(Request::of(move));
    position = position.after(move);
  }
  if (!hasMove(position)) addRequestsAfterEnd(requests, position, random);
}

/// Both sides' cats step out and back, so the start recurs every four requests.
Requests repeatingGame(std::size_t length) {
  constexpr std::array<Request, 4> cycle{{{0, 0, 1, 0}, {6, 0, 5, 0}, {1, 0, 0, 0}, {5, 0, 6, 0}}};
  Requests requests;
  for (std::size_t i = 0; i < length; ++i) requests.push_back(cycle[i % cycle.size()]);
  return requests;
}

/// Games with the most requests allowed. Two are built around `mate`, a short game that ends in
/// mate, unless it is empty.
std::vector<NamedGame> longestGames(const Requests& mate, Random& random) {
  Requests refused(mostRequests - 1, {6, 0, 5, 0});
  refused.push_back({0, 0, 1, 0});
  std::vector<NamedGame> games{{"repetition-is-no-draw", repeatingGame(mostRequests)},
                               {"many-refusals-keep-the-turn", refused}};
  if (mate.empty()) return games;
  const Requests anything = requestsToTry(Position::start());
  Requests late = repeatingGame((mostRequests - mate.size()) / 4 * 4);
  late.resize(mostRequests - mate.size(), {3, 3, 3, 4});
  late.insert(late.end(), mate.begin(), mate.end());
  Requests early = mate;
  while (early.size() < mostRequests) early.push_back(random.pick(anything));
  games.insert(games.begin() + 1,
               {{"mate-on-the-last-request", late}, {"many-requests-after-the-end", early}});
  return games;
}

std::string_view topicOfGame(const NamedGame& game) {
  const auto mentions = [&](std::string_view words) {
    return std::ranges::any_of(splitWords(words), [&](std::string_view word) {
      return game.name.find(word) != std::string::npos;
    });
  };
  if (game.requests.size() == mostRequests) return snails_topic::longGames;
  if (mentions("mate")) return snails_topic::endings;
  if (mentions("escape no-win")) return snails_topic::escapes;
  if (mentions("threat pinned shielded out-of-range touch")) return snails_topic::threats;
  if (mentions("capture overshoot enemy-is-in-range")) return snails_topic::capturing;
  return mentions("example") ? snails_topic::mixed : snails_topic::moving;
}

}  // namespace

Value solveSnails(const Call& call) { return playAnimalGame(call.strings); }

std::vector<TestCase> aimedGames(std::uint64_t seed, int stage, std::span<const Call> examples) {
  Random random(seed);
  std::vector<NamedGame> games = searchScenarios(random, stage);
  const auto mate = std::find_if(games.begin(), games.end(), [](const NamedGame& game) {
    return game.name.starts_with("mate");
  });
  const std::vector<NamedGame> longOnes =
      longestGames(mate != games.end() ? mate->requests : Requests(), random);
  for (NamedGame& game : games) addFollowUpMoves(game.requests, stage, random);
  games.insert(games.end(), longOnes.begin(), longOnes.end());
  games.push_back({"one-request", {{0, 0, 3, 0}}});
  for (std::size_t i = 0; i < examples.size(); ++i) {
    games.push_back({fmt::format("example-{}", i + 1), requestsOf(examples[i])});
  }
  std::stable_sort(games.begin(), games.end(), [](const NamedGame& a, const NamedGame& b) {
    return a.requests.size() < b.requests.size();
  });

  std::vector<TestCase> suite;
  std::set<Call> calls;
  for (const NamedGame& game : games) {
    const Call call = callOf(game.requests);
    if (!calls.insert(call).second) continue;
    suite.push_back({game.name, call, solveSnails(call), topicOfGame(game)});
  }
  return suite;
}

}  // namespace pounce::judge
