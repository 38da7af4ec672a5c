#include "maze/solver/prover.hpp"

#include <algorithm>

namespace pounce::maze {
namespace {

/// Whether a bound on the length of the win, or `never` for no win, answers the question.
bool settles(int bound, const Question& question) {
  return bound == never || (!question.exact && bound <= question.most);
}

}  // namespace

bool Prover::Tables::holdPlanes() const {
  return inStep || std::ranges::any_of(anyOrder, [](auto& game) { return game != nullptr; });
}

void Prover::Tables::dropPlanes() {
  anyOrder = {};
  inStep.reset();
}

Prover::Prover(Effort& effort, const Puzzle& puzzle, Purpose purpose)
    : effort_(effort),
      puzzle_(puzzle),
      purpose_(purpose),
      toFood_(effort, puzzle),
      paths_(effort, puzzle) {}

void Prover::focusOn(const State& state) {
  if (std::exchange(focus_, state) != state) bounds_.reset();
}

void Prover::renewTries() {
  triesLeft_ = planner::safePathsPerRequest;
  for (Tables& tables : tables_) {
    tables.subgamesTried = 0;
    tables.planner.renew();
  }
}

const std::shared_ptr<const StartBounds>& Prover::bounds() {
  if (!bounds_) {
    bounds_ = std::make_shared<StartBounds>(effort_, puzzle_, toFood_, focus_.toMove,
                                            std::vector{focus_.mouse}, std::vector{focus_.cat});
  }
  return bounds_;
}

template <class Work>
auto Prover::withRoom(Work&& work) {
  const auto holdsAny = [](const Tables& tables) { return tables.frontier || tables.holdPlanes(); };
  if (std::ranges::none_of(tables_, holdsAny)) return work();
  try {
    return work();
  } catch (const ResourceError&) {
    tables_ = {};
    return work();
  }
}

bool Prover::forces(Animal forcer, const State& state, int turns) {
  if (const std::optional<Ending> ending = endingOnBoard(puzzle_, state)) {
    return turns >= 0 && winnerOf(puzzle_.rules, *ending) == asWinner(forcer);
  }
  if (turns < 1) return false;
  if (forcer == Animal::cat && toFood_.raceFrom(state).forces(forcer, turns)) return true;
  const Question question{state, turns, false};
  return withRoom([&] {
           return forcer == Animal::mouse ? mouseWin(question) : catWin(question);
         }) != never;
}

int Prover::turnsToForce(Animal forcer, const State& state, int most) {
  if (forcer == Animal::mouse) return withRoom([&] { return mouseWin({state, most}); });
  // If the cat wins the race, the only question is whether a capture comes sooner.
  const Race race = toFood_.raceFrom(state);
  const bool outruns = race.forces(forcer, most).has_value();
  const int turns = withRoom([&] { return catWin({state, outruns ? race.catEats - 1 : most}); });
  return outruns ? std::min(turns, race.catEats) : turns;
}

bool Prover::escapes(const State& state, int turns) {
  if (const auto ending = endingOnBoard(puzzle_, state))
    return turns < 0 || ending == Ending::mouseEats;
  if (turns < 1) return true;
  const int meal = toFood_.turns(Animal::cat, state);
  return (meal == never || meal > turns) && paths_.findEscape(state, turns);
}

std::vector<Cell> Prover::dashToFood(const State& state) {
  std::vector<Cell> path = paths_.toFood(state);
  if (std::ssize(path) != toFood_.moves(Animal::mouse, state.mouse)) path.clear();
  return path;
}

int Prover::turnsOfSafePath(const State& state) {
  const int moves = takeTry() ? static_cast<int>(paths_.toFood(state).size()) : 0;
  return moves == 0 ? never : turnOfMove(moves, Animal::mouse, state.toMove);
}

int Prover::mouseWin(const Question& question) {
  const State& state = question.state;
  const int meal = toFood_.turns(Animal::mouse, state);
  if (meal == never || meal > question.most || meal > toFood_.turns(Animal::cat, state))
    return never;
  if (const auto known = knownWin(Animal::mouse, question)) return *known;
  std::optional<int> bound = turnsOfSafePath(state);
  if (bound == never) bound = knownBound(Animal::mouse, state);
  if (bound && (bound == meal || settles(*bound, question))) return *bound;
  return solve(Animal::mouse, question, bound);
}

int Prover::catWin(const Question& question) {
  if (question.most < 1) return never;
  if (const auto known = knownWin(Animal::cat, question)) return *known;
  if (takeTry() && escapes(question.state, question.most)) return never;
  const std::optional<int> bound = knownBound(Animal::cat, question.state);
  if (bound && settles(*bound, question)) return *bound;
  // If the animals cannot meet, the cat can win only by eating, and the race has already answered
  // that.
  return bounds()->animalsCanMeet() ? solve(Animal::cat, question, std::nullopt) : never;
}

std::optional<int> Prover::knownWin(Animal forcer, const Question& question) {
  Tables& tables = tablesOf(forcer);
  if (tables.noWinFrom == question.state) return never;
  std::optional<int> turns;
  if (tables.frontier) {
    try {
      turns = tables.frontier->answer(question);
    } catch (const WinTooLong&) {
      tables.frontier.reset();
    }
  } else if (tables.inStep) {
    const auto ask = [&] { turns = tables.inStep->answer(question); };
    if (!tables.planner.tryPlanes(effort_, std::cref(ask))) tables.dropPlanes();
  }
  return turns;
}

std::optional<int> Prover::knownBound(Animal forcer, const State& state) {
  Tables& tables = tablesOf(forcer);
  std::optional<int> turns;
  const auto ask = [&] {
    for (const auto& game : tables.anyOrder) {
      if (game && !turns) turns = game->turnsAtMost(state);
    }
  };
  if (!tables.planner.tryPlanes(effort_, std::cref(ask))) tables.dropPlanes();
  return turns;
}

int Prover::solve(Animal forcer, Question question, std::optional<int> bound) {
  Tables& tables = tablesOf(forcer);
  // A table that is filled in any order gives no bound on the length of the cat's wins.
  const bool anyOrderHelps = forcer == Animal::mouse || (question.most == never && !question.exact);
  const auto solveBy = [&](Method method) {
    tables.frontier.reset();
    if (method == Method::frontier) {
      tables.dropPlanes();
    } else if (anyOrderHelps && !bound) {
      bound = solveInAnyOrder(forcer, question);
      if (settles(*bound, question)) return *bound;
    }
    const int most = std::min(question.most, bound.value_or(never));
    for (const int turns : planner::horizons(*bounds(), forcer, question.state, most, method)) {
      const int found = solveWithin(forcer, {question.state, turns, question.exact}, method);
      if (found != never) return found;
    }
    return never;
  };
  const int most = std::min(question.most, bound.value_or(never));
  tables.frontier.reset();
  int turns = never;
  tables.planner.solve(*bounds(), forcer, horizonFor({question.state, most}),
                       [&](Method method) { turns = solveBy(method); });
  return turns;
}

int Prover::solveInAnyOrder(Animal forcer, const Question& question) {
  const State& state = question.state;
  std::optional<double> pace;
  if (forcer == Animal::mouse && !question.exact) {
    pace = planner::paceFor(toFood_.turns(forcer, state), question.most);
  }
  Tables& tables = tablesOf(forcer);
  // The last subgame is the whole game, which can answer for every state that follows the focus. So
  // the loop ends there at the latest.
  while (true) {
    const int number = std::min(tables.subgamesTried++, subgames - 1);
    const auto subgame = static_cast<Subgame>(number);
    std::unique_ptr<AnyOrderGame>& game = tables.anyOrder[number];
    game.reset();
    const std::optional<Scope> scope = planner::scopeOf(*bounds(), forcer, subgame);
    if (!scope) continue;
    game = std::make_unique<AnyOrderGame>(*bounds(), forcer, subgame, *scope);
    // A subgame that restricts the defender gives no bound on the length, so it is not paced.
    const std::optional<int> turns =
        game->turnsAtMost(state, subgame == Subgame::narrowDefender ? std::nullopt : pace);
    if (turns == never) tables.noWinFrom = state;
    if (turns) return *turns;
    if (purpose_ == Purpose::winner) game.reset();
  }
}

int Prover::solveWithin(Animal forcer, const Question& question, Method method) {
  Tables& tables = tablesOf(forcer);
  if (method == Method::frontier) {
    tables.frontier.reset();
    tables.frontier = std::make_unique<FrontierGame>(bounds(), forcer, horizonFor(question));
    // In play the next question may be about any longer game.
    const auto spare = purpose_ == Purpose::play ? std::nullopt : std::optional(spareTurns());
    return tables.frontier->answer(question, spare).value();
  }
  if (tables.inStep) {
    if (const std::optional<int> known = tables.inStep->answer(question)) return *known;
  }
  tables.inStep.reset();
  tables.inStep = std::make_unique<InStepGame>(bounds(), forcer, horizonFor(question),
                                               purpose_ != Purpose::winner);
  const int turns = tables.inStep->answer(question).value();
  if (purpose_ == Purpose::winner) tables.inStep.reset();
  return turns;
}

/// How many turns a new table should cover beyond the present question. A line's next question
/// needs one more turn. In play, the next questions are about moves that lose a little time.
int Prover::spareTurns() const {
  constexpr int spareInPlay = 6;
  return purpose_ == Purpose::play ? spareInPlay : purpose_ == Purpose::line ? 1 : 0;
}

int Prover::horizonFor(const Question& question) {
  if (question.most == never) return never;
  return bounds()->earliestTurnOf(question.state) + question.most + spareTurns();
}

}  // namespace pounce::maze
