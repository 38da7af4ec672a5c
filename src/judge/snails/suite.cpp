#include <algorithm>

#include "judge/snails/parts.hpp"
#include "judge/snails/search.hpp"
#include "judge/snails/tours.hpp"
#include "pounce/pounce.hpp"
#include "snails/rules/movegen.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

/// A legal move, by the piece on `preferred` if it has one.
Move movePreferring(const Position& position, Square preferred, Random& random) {
  const MoveList moves = position.legalMoves();
  MoveList preferredMoves;
  for (const Move move : moves) {
    if (move.from == preferred) preferredMoves.push(move);
  }
  return random.pick(preferredMoves.empty() ? moves : preferredMoves);
}

/// Requests that look playable after the end: the stuck snail's, the other side's, and nonsense.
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
void addEpilogue(Requests& requests, Random& random) {
  const Request last = requests.back();
  const Moment moment(positionAfter(pliesOf({requests.begin(), requests.end() - 1})), last);
  const Square piece = moment.ruling.move ? moment.ruling.move->to : moment.from();
  Position position = moment.after;
  for (int ply = 0; ply < 3 && hasMove(position); ++ply) {
    const Move move = movePreferring(position, piece, random);
    requests.push_back(Request::of(move));
    position = position.after(move);
  }
  if (!hasMove(position)) addRequestsAfterEnd(requests, position, random);
}

/// Both sides' cats step out and back, so the start recurs every four requests.
Requests shuffling(std::size_t length) {
  constexpr std::array<Request, 4> cycle{{{0, 0, 1, 0}, {6, 0, 5, 0}, {1, 0, 0, 0}, {5, 0, 6, 0}}};
  Requests requests;
  for (std::size_t i = 0; i < length; ++i) requests.push_back(cycle[i % cycle.size()]);
  return requests;
}

/// Games at the bound on length, made from a short one that ends in mate.
std::vector<NamedGame> longestGames(const Requests& mate, Random& random) {
  const Requests anything = requestsToTry(Position::start());
  Requests late = shuffling((mostRequests - mate.size()) / 4 * 4);
  late.resize(mostRequests - mate.size(), {3, 3, 3, 4});
  late.insert(late.end(), mate.begin(), mate.end());
  Requests early = mate;
  while (early.size() < mostRequests) early.push_back(random.pick(anything));
  Requests refused(mostRequests - 1, {6, 0, 5, 0});
  refused.push_back({0, 0, 1, 0});
  return {{"repetition-is-no-draw", shuffling(mostRequests)},
          {"mate-on-the-last-request", late},
          {"many-requests-after-the-end", early},
          {"many-refusals-keep-the-turn", refused}};
}

}  // namespace

Value solveSnails(const Call& call) { return playAnimalGame(call.strings); }

std::vector<Case> snailsSuite(std::uint64_t seed) {
  Random random(seed);
  std::vector<NamedGame> games = searchScenes(random);
  const auto mate = std::find_if(games.begin(), games.end(), [](const NamedGame& game) {
    return game.name.starts_with("mate");
  });
  std::vector<NamedGame> longOnes = tours(random);
  if (mate != games.end()) {
    for (NamedGame& game : longestGames(mate->requests, random))
      longOnes.push_back(std::move(game));
  }
  for (NamedGame& game : games) addEpilogue(game.requests, random);
  games.insert(games.end(), longOnes.begin(), longOnes.end());
  games.push_back({"one-request", {{0, 0, 3, 0}}});
  games.push_back({"example-1", {{0, 0, 3, 0}, {6, 0, 4, 0}, {3, 0, 6, 0}, {6, 6, 5, 6}}});
  games.push_back(
      {"example-2", {{1, 2, 2, 3}, {5, 4, 6, 5}, {2, 3, 4, 5}, {5, 2, 3, 0}, {6, 3, 5, 3}}});
  std::stable_sort(games.begin(), games.end(), [](const NamedGame& a, const NamedGame& b) {
    return a.requests.size() < b.requests.size();
  });

  std::vector<Case> suite;
  for (const NamedGame& game : games) {
    const Call call = callOf(game.requests);
    suite.push_back({game.name, call, solveSnails(call)});
  }
  return suite;
}

}  // namespace pounce::judge
