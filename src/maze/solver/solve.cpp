// The winner of a puzzle, one game of perfect play, and what the turn limit had to do with them.
#include "maze/paths.hpp"
#include "maze/play_out.hpp"
#include "maze/solver/perfect_play.hpp"
#include "maze/solver/word_game.hpp"
#include "pounce/maze_analysis.hpp"

namespace pounce::maze {
namespace {

void checkRequest(const Puzzle& puzzle, const Budget& budget) {
  check(puzzle);
  if (budget.stop.stop_requested()) throw Cancelled();
}

Winner winnerOfWordGame(WordGame& game, const Rules& rules) {
  if (game.forces(Animal::mouse, limitOf(rules))) return Winner::mouse;
  const bool catWins = rules.atLimit == AtLimit::cat || game.forces(Animal::cat, limitOf(rules));
  return catWins ? Winner::cat : Winner::draw;
}

/// `everWins(Animal)` says whether it can force a win if there is no limit.
template <class EverWins>
LimitEffect limitEffectOn(Winner winner, EverWins&& everWins) {
  if (everWins(Animal::mouse)) return LimitEffect::stopsTheMouse;
  const bool stopsCat = winner == Winner::draw && everWins(Animal::cat);
  return stopsCat ? LimitEffect::stopsTheCat : LimitEffect::none;
}

/// Finds a cycle in a game that runs to the turn limit, and then repeats its moves without asking
/// the solver. That is still perfect play, because a move that holds out for some number of turns
/// also holds out for fewer.
class Repetition {
 public:
  std::optional<Cell> nextMove() {
    if (!isClosed_) return std::nullopt;
    return moves_[played_++ % moves_.size()];
  }

  /// Brent's search for a cycle: the position to look for is renewed at ever longer intervals.
  void add(Cell move, const State& reached) {
    if (reached.turnsPlayed < planner::turnsBeforeRepeating) return;
    moves_.push_back(move);
    isClosed_ = sought_ && reached.mouse == sought_->mouse && reached.cat == sought_->cat &&
                reached.toMove == sought_->toMove;
    if (isClosed_ || moves_.size() < interval_) return;
    sought_ = reached;
    moves_.clear();
    interval_ *= 2;
  }

 private:
  std::optional<State> sought_;
  std::vector<Cell> moves_;
  std::size_t interval_ = 1;
  std::size_t played_ = 0;
  bool isClosed_ = false;
};

Line playLine(PerfectPlay& play, const Puzzle& puzzle) {
  Repetition repetition;
  return playOut<Line>(
      startOf(puzzle), play.outlook(startOf(puzzle)),
      [&](const State& state) { return endingOf(puzzle, state); },
      [&](State& state, const Outlook& now) {
        const std::optional<Cell> again = repetition.nextMove();
        const Cell to = again ? *again : play.bestMove(state, now);
        state = after(state, to);
        if (!again && !now.forced) repetition.add(to, state);
        return to;
      });
}

void findVerdictWithoutLimit(Prover& prover, const State& start, std::optional<Verdict>& verdict) {
  for (const Animal forcer : {Animal::mouse, Animal::cat}) {
    if (!prover.forces(forcer, start, never)) continue;
    verdict = Verdict{asWinner(forcer)};
    verdict->turns = prover.turnsToForce(forcer, start, never);
    return;
  }
  verdict = Verdict{Winner::draw};
}

}  // namespace

Winner solve(const Puzzle& puzzle, const Budget& budget) {
  checkRequest(puzzle, budget);
  if (WordGame::fits(puzzle.grid)) {
    WordGame game(puzzle);
    return winnerOfWordGame(game, puzzle.rules);
  }
  Effort effort(budget);
  return PerfectPlay(effort, puzzle, Purpose::winner).winner(startOf(puzzle));
}

Solution solveAndJudgeLimit(const Puzzle& puzzle, const Budget& budget,
                            const std::function<void(Winner)>& onWinner) {
  checkRequest(puzzle, budget);
  const auto mayComeFromLimit = [&](Winner winner) {
    return puzzle.rules.turnLimit && winner == winnerOf(puzzle.rules, Ending::turnLimit);
  };
  if (WordGame::fits(puzzle.grid)) {
    WordGame game(puzzle);
    const Winner winner = winnerOfWordGame(game, puzzle.rules);
    if (onWinner) onWinner(winner);
    if (!mayComeFromLimit(winner)) return {winner};
    return {winner,
            limitEffectOn(winner, [&](Animal animal) { return game.forces(animal, never); })};
  }
  Effort effort(budget);
  PerfectPlay play(effort, puzzle, Purpose::winner);
  const State start = startOf(puzzle);
  const Winner winner = play.winner(start);
  if (onWinner) onWinner(winner);
  if (!mayComeFromLimit(winner) || play.endsBeforeLimit()) return {winner};
  LimitEffect effect = LimitEffect::unknown;
  tryForNote(effort, puzzle.grid, onWinner ? NoteTime::afterAnswer : NoteTime::beforeAnswer, [&] {
    Prover& prover = play.proverOfWholeGrid(start);
    effect =
        limitEffectOn(winner, [&](Animal animal) { return prover.forces(animal, start, never); });
  });
  return {winner, effect};
}

Line perfectLine(const Puzzle& puzzle, const Budget& budget) {
  checkRequest(puzzle, budget);
  Effort effort(budget);
  PerfectPlay play(effort, puzzle, Purpose::line);
  return playLine(play, puzzle);
}

PerfectGame playPerfectly(const Puzzle& puzzle, const Budget& budget,
                          const std::function<void(const Line&)>& onLine) {
  checkRequest(puzzle, budget);
  Effort effort(budget);
  PerfectPlay play(effort, puzzle, Purpose::line);
  PerfectGame game{playLine(play, puzzle)};
  if (onLine) onLine(game.line);
  if (game.line.ending == Ending::turnLimit) {
    const State start = startOf(puzzle);
    tryForNote(effort, puzzle.grid, NoteTime::afterAnswer, [&] {
      findVerdictWithoutLimit(play.proverOfWholeGrid(start), start, game.withoutLimit);
    });
  }
  if (game.line.ending == Ending::endless || game.withoutLimit == Verdict{Winner::draw}) {
    game.paths = {joinedByFloor(puzzle.grid, puzzle.cat, puzzle.mouse),
                  puzzle.food && joinedByFloor(puzzle.grid, puzzle.mouse, *puzzle.food)};
  }
  return game;
}

}  // namespace pounce::maze
