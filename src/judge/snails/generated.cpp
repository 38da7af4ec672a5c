// Generated games are of two kinds. In a sharp game, each request is the most novel of a few
// candidates, and threats and pins are favoured. An ending is a mutation of an earlier game that
// leaves one valid reply or none, since only such positions test a solution's search for an escape.
#include <set>

#include "judge/snails/coverage.hpp"
#include "judge/snails/problem.hpp"
#include "judge/snails/stages.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

constexpr int requestsWeighedPerPly = 16;
constexpr int mutationsPerEnding = 64;
constexpr std::size_t longestEnding = 48;
constexpr int pressureBonus = 200;

class GameGenerator {
 public:
  GameGenerator(std::uint64_t seed, int stage, const std::vector<TestCase>& aimed)
      : random_(seed, 1), stage_(stage) {
    for (const TestCase& test : aimed) rememberEndings(pliesOf(requestsOf(test.call)));
  }

  TestCase next(std::size_t index) {
    Requests requests;
    if (index % 2 == 1 && stage_ == mateStage) {
      const bool goesOn = addEnding(requests);
      return caseOf(goesOn ? "one-way-out" : "game-ends",
                    goesOn ? snails_topic::escapes : snails_topic::endings, requests);
    }
    const bool isLong = index % 24 == 0;
    Plies opening;
    playOn(opening, random_.between(0, 10), random_);
    while (!fitsStage(stage_, requestsOf(opening))) opening.pop_back();
    requests = requestsOf(opening);
    playSharply(requests, positionAfter(opening), isLong ? mostRequests : random_.between(20, 60));
    rememberEndings(pliesOf(requests));
    return isLong ? caseOf("long-game", snails_topic::longGames, requests)
                  : caseOf("sharp-game", snails_topic::mixed, requests);
  }

 private:
  static TestCase caseOf(std::string name, std::string_view topic, const Requests& requests) {
    const Call call = callOf(requests);
    return {std::move(name), call, solveSnails(call), topic};
  }

  /// Usually sends one of the mover's pieces along its line, so the request is valid or nearly so.
  Request plausibleRequest(const Position& position) {
    const int choice = random_.below(16);
    const Bitboard starts = choice == 0   ? wholeBoard
                            : choice == 1 ? position.occupied()
                                          : position.pieces(position.toMove());
    const Square from = nthLowest(starts, random_.below(std::popcount(starts)));
    const std::optional<Piece> piece = position.pieceAt(from);
    const int range = piece ? rangeOf(piece->kind) : 1;
    while (true) {
      const int length = random_.between(1, choice == 2 ? boardSize - 1 : range + choice % 2);
      const int rows = choice == 3 ? random_.between(-3, 3) : length * random_.between(-1, 1);
      const int columns = choice == 3 ? random_.between(-3, 3) : length * random_.between(-1, 1);
      const bool onItsLine =
          (rows != 0 || columns != 0) && piece && travelsAlong(piece->kind, rows, columns);
      if (onBoard(from.row() + rows, from.column() + columns) && (onItsLine || choice < 5)) {
        return {from.row(), from.column(), from.row() + rows, from.column() + columns};
      }
    }
  }

  int worthOf(const Transition& transition, bool mayEnd) {
    listRequestFeatures(transition, keys_);
    const int worth = coverage_.novelty(keys_) + random_.below(64);
    if (!transition.ruling.move) {
      return worth +
             (transition.ruling.refusal == Refusal::snailThreatened ? pressureBonus / 4 : 0);
    }
    const Position& after = transition.after;
    if (!mayEnd && !hasMove(after)) return 0;
    // Captures nearly always score as novel, so most are passed over to keep pieces on the board.
    if (transition.ruling.captured && random_.below(4) != 0) return 1;
    const bool linesUp =
        attackersOf(after, transition.before.toMove(), after.snail(after.toMove()), 0) != 0;
    return worth + (linesUp ? random_.below(pressureBonus) : 0);
  }

  const Transition& takeWorthiest(const std::vector<Transition>& options, bool mayEnd) {
    const Transition* worthiest = &options.front();
    int best = -1;
    for (const Transition& option : options) {
      const int worth = worthOf(option, mayEnd);
      if (worth > best) worthiest = &option;
      best = std::max(best, worth);
    }
    listRequestFeatures(*worthiest, keys_);
    coverage_.record(keys_);
    return *worthiest;
  }

  /// Goes on to `length` requests, or to a few past the end of the game.
  void playSharply(Requests& requests, Position position, std::size_t length) {
    while (requests.size() < length) {
      const MoveList moves = movesWithin(stage_, position);
      if (moves.empty()) break;
      std::vector<Transition> valid{{position, Request::of(random_.pick(moves))}};
      std::vector<Transition> refused;
      for (int i = 0; i < requestsWeighedPerPly; ++i) {
        const Transition option(position, plausibleRequest(position));
        if (fitsStage(stage_, option)) (option.ruling.move ? valid : refused).push_back(option);
      }
      for (int count = random_.between(0, 2); count > 0 && !refused.empty(); --count) {
        const Transition& taken = takeWorthiest(refused, true);
        requests.push_back(taken.request);
        refused.erase(refused.begin() + (&taken - refused.data()));
      }
      const Transition& played = takeWorthiest(valid, requests.size() + 30 >= length);
      requests.push_back(played.request);
      position = played.after;
    }
    for (int count = hasMove(position) ? 0 : random_.between(0, 3); count > 0; --count) {
      requests.push_back(plausibleRequest(position));
    }
    requests.resize(std::min(requests.size(), length));
  }

  /// Adds to the corpus each beginning of this game that is one move from leaving a side with at
  /// most two moves.
  void rememberEndings(const Plies& plies) {
    Position position = Position::start();
    for (std::size_t i = 0; i < std::min(plies.size(), longestEnding); ++i) {
      position = position.after(plies[i]);
      if (countMoves(position, position.toMove()) <= 2) {
        corpus_.emplace_back(plies.begin(), plies.begin() + i);
      }
    }
  }

  /// Sets `requests` to a game with a new ending. Returns whether the ending leaves a valid reply.
  bool addEnding(Requests& requests) {
    Plies best;
    int bestNovelty = -1;
    for (int i = 0; i < mutationsPerEnding || best.empty(); ++i) {
      // Every second try starts from a recent find, whose variations have been explored least.
      const std::size_t span =
          i % 2 == 0 ? corpus_.size() : std::min<std::size_t>(corpus_.size(), 64);
      Plies plies = mutated(corpus_[corpus_.size() - 1 - random_.below(span)], random_);
      if (i % 8 == 1) plies = random_.pick(reflections(plies, random_));
      if (i % 4 == 2) playOn(plies, 2, random_);
      if (plies.size() > longestEnding) continue;
      const Position position = positionAfter(plies);
      for (const Move move : position.legalMoves()) {
        const Position next = position.after(move);
        if (countMoves(next, next.toMove()) > 1) continue;
        listEndingFeatures({position, Request::of(move)}, keys_);
        const int novelty = coverage_.novelty(keys_) + random_.below(16);
        if (novelty <= bestNovelty) continue;
        bestNovelty = novelty;
        best = plies;
        best.push_back(move);
      }
    }
    corpus_.emplace_back(best.begin(), best.end() - 1);
    const Transition last(positionAfter(corpus_.back()), Request::of(best.back()));
    listEndingFeatures(last, keys_);
    coverage_.record(keys_);
    requests = requestsOf(best);
    playSharply(requests, last.after, requests.size() + 4);
    return hasMove(last.after);
  }

  Random random_;
  int stage_;
  Coverage coverage_;
  std::vector<Plies> corpus_;
  FeatureKeys keys_;  ///< Scratch space for the current request's features.
};

}  // namespace

void addGeneratedGames(std::uint64_t seed, int stage, std::size_t count,
                       std::vector<TestCase>& cases) {
  std::set<Call> calls;
  for (const TestCase& test : cases) calls.insert(test.call);
  GameGenerator generator(seed, stage, cases);
  for (std::size_t index = 0; index < count;) {
    TestCase test = generator.next(index);
    if (!calls.insert(test.call).second) continue;
    cases.push_back(std::move(test));
    ++index;
  }
}

}  // namespace pounce::judge
