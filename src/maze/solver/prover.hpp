// Whether an animal can force a win within so many turns, from any state, and how soon.
//
// Each question takes the cheapest proof: the race to the food, a table that an earlier question
// left, a safe path, and only then a new table. The puzzle's own start and limit play no part.
#pragma once

#include <array>
#include <memory>

#include "maze/solver/safe_paths.hpp"
#include "maze/solver/subgames.hpp"

namespace pounce::maze {

/// What will be asked, and so what is worth keeping.
enum class Purpose : std::uint8_t {
  winner,  ///< Only `forces`, about one state.
  line,    ///< The states along one game of perfect play, and their successors.
  play,    ///< Any states.
};

/// After it has thrown, it can only be destroyed.
class Prover {
 public:
  /// The effort and the puzzle must outlive it.
  Prover(Effort& effort, const Puzzle& puzzle, Purpose purpose);

  /// Later questions are about this state or what follows it, so new tables start here.
  void focusOn(const State& state);
  /// Starts a new request. Safe paths and subgames are cheap but often fail, so each request may
  /// try them only a few times.
  void renewTries();

  bool forces(Animal forcer, const State& state, int turns);
  /// `never` if it takes more than `most`. The game must not be over.
  int turnsToForce(Animal forcer, const State& state, int most);

  /// Whether a safe path shows that the cat cannot win within so many turns.
  bool escapes(const State& state, int turns);
  /// The mouse's moves to the food by a safe path that is also a shortest one; empty if none is.
  std::vector<Cell> dashToFood(const State& state);

  FoodDistances& toFood() { return toFood_; }
  SafePaths& paths() { return paths_; }

 private:
  /// The tables of one animal's wins, which are all of one method.
  struct Tables {
    std::array<std::unique_ptr<AnyOrderGame>, subgames> anyOrder;
    int subgamesTried = 0;
    std::unique_ptr<InStepGame> inStep;
    std::unique_ptr<FrontierGame> frontier;
    TablePlanner planner;
    /// A state from which the forcer is known not to win, even with no turn limit.
    std::optional<State> noWinFrom;

    bool holdPlanes() const;
    void dropPlanes();
  };

  Tables& tablesOf(Animal forcer) { return tables_[static_cast<int>(forcer)]; }
  const std::shared_ptr<const StartBounds>& bounds();
  bool takeTry() { return triesLeft_-- > 0; }

  int turnsOfSafePath(const State& state);
  int mouseWin(const Question& question);
  int catWin(const Question& question);

  /// Answers from the existing tables, or returns nothing if they cannot tell.
  std::optional<int> knownWin(Animal forcer, const Question& question);
  /// An upper bound on the length of the forcer's win from the existing tables, `never` if there is
  /// no win, or nothing if they cannot tell.
  std::optional<int> knownBound(Animal forcer, const State& state);

  /// These make new tables. If `bound` is given, a win within that many turns is known to exist.
  int solve(Animal forcer, Question question, std::optional<int> bound);
  int solveInAnyOrder(Animal forcer, const Question& question);
  int solveWithin(Animal forcer, const Question& question, Method method);
  int horizonFor(const Question& question);
  int spareTurns() const;

  /// Runs `work`, which may make a table. If memory runs out, drops all the tables and runs it
  /// again.
  template <class Work>
  auto withRoom(Work&& work);

  Effort& effort_;
  const Puzzle& puzzle_;
  Purpose purpose_;
  FoodDistances toFood_;
  SafePaths paths_;
  State focus_;
  std::shared_ptr<const StartBounds> bounds_;  ///< The bounds from `focus_`, made on first use.
  std::array<Tables, 2> tables_;
  std::int64_t triesLeft_ = 0;
};

}  // namespace pounce::maze
