// Backward induction, one turn at a time. For each cell of the mouse, a single 64-bit word holds
// the results for all cells of the cat.
#include "judge/maze/variant_solver.hpp"

#include <algorithm>

namespace pounce::judge {
namespace {

using maze::Animal;

class BackwardInduction {
 public:
  BackwardInduction(const maze::Puzzle& puzzle, const MazeVariant& variant,
                    const VariantMoves& moves, Animal winner)
      : variant_(variant),
        moves_(moves),
        forMouse_(winner == Animal::mouse),
        catStarts_((puzzle.rules.first == Animal::cat) != variant.otherAnimalStarts),
        mostRounds_(puzzle.rules.turnLimit.value() / 2),
        food_(indexOf(puzzle.food.value())) {
    forEachCell(moves_.floor, [&](int mouse) {
      mouseToMove_[mouse] = catToMove_[mouse] = withEndings(mouse, 0);
    });
    const CellSet eaten =
        variant.catAnswersAtFood ? beforeCatMove(food_, withEndings(food_, everyCell)) : everyCell;
    catToMove_[food_] = forMouse_ ? eaten : 0;
  }

  std::vector<Starts> run() {
    std::vector<Starts> rounds;
    CellSet changed = moves_.floor;
    while (std::ssize(rounds) < mostRounds_) {
      if (!catStarts_) addCatTurn(changed);
      changed = addMouseTurn() | (rounds.empty() && catStarts_ ? changed : 0);
      if (changed == 0 && !rounds.empty()) break;
      if (catStarts_) addCatTurn(changed);
      rounds.push_back(catStarts_ ? catToMove_ : mouseToMove_);
    }
    return rounds;
  }

 private:
  /// Corrects `wins` at the cat's cells on which the cat has already won.
  CellSet withEndings(int mouse, CellSet wins) const {
    const CellSet over =
        (variant_.catCaptures ? setOf(mouse) : 0) | (variant_.catEats ? setOf(food_) : 0);
    return forMouse_ ? wins & ~over : wins | over;
  }

  /// The cells from which the cat's move leads into `wins`.
  CellSet beforeCatMove(int mouse, CellSet wins) const {
    const SetByCell& moves = moves_.catAgainst(mouse);
    if (variant_.catMoveCount != MazeVariant::ownMoves) return beforeMiscountedMove(mouse, wins);
    const bool oneMoveWillDo = forMouse_ == variant_.catHelps;
    const CellSet sought = oneMoveWillDo ? wins : ~wins;
    CellSet found = 0;
    forEachCell(moves_.floor,
                [&](int cat) { found |= CellSet{(moves[cat] & sought) != 0} << cat; });
    return withEndings(mouse, (oneMoveWillDo ? found : ~found) & moves_.floor);
  }

  CellSet beforeMiscountedMove(int mouse, CellSet wins) const {
    const SetByCell& moves = moves_.catAgainst(mouse);
    const int mouseMoves = std::ranges::count(moves_.mouse, mouse, &VariantMoves::MouseMove::from);
    CellSet found = 0;
    forEachCell(moves_.floor, [&](int cat) {
      const int count = variant_.catMoveCount == MazeVariant::mouseMoves
                            ? mouseMoves
                            : std::popcount(moves[cat]) - 1;
      found |= CellSet{count > 0 && std::popcount(moves[cat] & wins) >= count} << cat;
    });
    return withEndings(mouse, found);
  }

  void addCatTurn(CellSet mouseCells) {
    forEachCell(mouseCells & ~setOf(food_),
                [&](int mouse) { catToMove_[mouse] = beforeCatMove(mouse, mouseToMove_[mouse]); });
  }

  /// Returns the mouse's cells at which anything has changed.
  CellSet addMouseTurn() {
    // By mouse cell: the cat's cells at which the mouse has a move that wins or, when solving for
    // the cat, that does not lose.
    SetByCell good{};
    for (const VariantMoves::MouseMove& move : moves_.mouse) {
      good[move.from] |= (forMouse_ ? catToMove_[move.to] : ~catToMove_[move.to]) & move.against;
    }
    if (!forMouse_ && variant_.stuckMouse == MazeVariant::draws) {
      forEachCell(moves_.stuck, [&](int mouse) { good[mouse] = everyCell; });
    }
    CellSet changed = 0;
    forEachCell(moves_.floor, [&](int mouse) {
      const CellSet wins =
          withEndings(mouse, forMouse_ ? good[mouse] : ~good[mouse]) & moves_.floor;
      if (wins != mouseToMove_[mouse]) changed |= setOf(mouse);
      mouseToMove_[mouse] = wins;
    });
    return changed;
  }

  const MazeVariant& variant_;
  const VariantMoves& moves_;
  bool forMouse_;
  bool catStarts_;
  int mostRounds_;
  int food_;
  /// The winner's wins within the turns added so far.
  SetByCell mouseToMove_{};
  SetByCell catToMove_{};
};

}  // namespace

std::vector<Starts> winsByRound(const maze::Puzzle& puzzle, Animal winner,
                                const MazeVariant& variant) {
  return BackwardInduction(puzzle, variant, VariantMoves(puzzle, variant), winner).run();
}

Starts startsAnsweredTrue(const maze::Puzzle& puzzle, const MazeVariant& variant) {
  return startsAnsweredTrue(puzzle, variant, VariantMoves(puzzle, variant));
}

Starts startsAnsweredTrue(const maze::Puzzle& puzzle, const MazeVariant& variant,
                          const VariantMoves& moves) {
  const auto winsOf = [&](Animal winner) {
    return BackwardInduction(puzzle, variant, moves, winner).run().back();
  };
  const bool asRuled = variant.question == MazeVariant::asRuled;
  if (variant.question == MazeVariant::mouseWins ||
      (asRuled && puzzle.rules.atLimit == maze::AtLimit::cat)) {
    return winsOf(Animal::mouse);
  }
  Starts starts = winsOf(Animal::cat);
  const Starts mouseWins = asRuled ? winsOf(Animal::mouse) : Starts{};
  for (std::size_t mouse = 0; mouse < starts.size(); ++mouse) {
    starts[mouse] |= mouseWins[mouse];
    if (variant.question == MazeVariant::catDoesNotWin) starts[mouse] = ~starts[mouse];
  }
  return starts;
}

std::optional<int> turnsToWin(const maze::Puzzle& puzzle, const MazeVariant& variant) {
  int turns = 1;
  for (const Starts& wins : winsByRound(puzzle, Animal::mouse, variant)) {
    if (holdsStartOf(wins, puzzle)) return turns;
    turns += 2;
  }
  return {};
}

}  // namespace pounce::judge
