// The catalogues of likely mistakes in the maze. Some likely ones are absent because they change no
// answer: under `classic`, a mouse that may not stay put, or that is not caught when it steps onto
// the cat.
#include "judge/maze/mistakes.hpp"

#include "judge/maze/problem.hpp"

namespace pounce::judge {
namespace {

using MazeMistakes = std::vector<MazeMistake>;

MazeVariant both(const MoveRules& rules) { return {.mouse = rules, .cat = rules}; }

std::vector<MazeVariant> bothOrEither(const MoveRules& rules) {
  return {both(rules), {.mouse = rules}, {.cat = rules}};
}

/// The variants in which the animal has this habit, one for each way of measuring distance.
std::vector<MazeVariant> restricted(MoveRules MazeVariant::*animal, Strategy::Habit habit,
                                    Strategy::Target target) {
  std::vector<MazeVariant> variants;
  for (const auto distance : {Strategy::jumps, Strategy::steps, Strategy::manhattan}) {
    (variants.emplace_back().*animal).strategy = {habit, target, distance};
  }
  return variants;
}

MazeMistakes jumpMistakes() {
  return {{"your mouse cannot jump over the cat. Only a wall or the edge ends a jump.",
           {{.catBarsTheWay = true}},
           "mouse-jumps-the-cat"},
          {"your animals jump over walls. A wall ends the jump.",
           bothOrEither({.crossesWalls = true}), "walls-end-a-jump"},
          {"your animals must jump their full length. Any shorter jump is allowed too.",
           {both({.fullJumpOnly = true})},
           "jumps-may-be-short"},
          {"your jumps are one cell too short. An animal may go as far as its jump.",
           bothOrEither({.extraJump = -1}), "jumps-may-be-full"},
          {"your jumps are one cell too long. An animal goes no further than its jump.",
           bothOrEither({.extraJump = 1}), "jumps-have-a-limit"},
          {"your animals move one cell at a time. Each may go as far as its jump.",
           {both({.longestJump = 1})},
           "jumps-count"},
          {"you swap the two jumps. The cat's comes first, then the mouse's.",
           {{.jumpsSwapped = true}},
           "each-has-its-own-jump"},
          {"your animals move diagonally. They go up, down, left or right only.",
           {both({.goesDiagonally = true})},
           "no-diagonals"},
          {"your jumps turn corners. A jump is a straight line.",
           {both({.turnsCorners = true})},
           "jumps-are-straight"}};
}

/// The variants in which one animal, or both, wrongly treat a starting cell as an obstacle.
std::vector<MazeVariant> barredAt(StartCell MoveRules::*start) {
  std::vector<MazeVariant> variants;
  for (const StartCell takenFor : {StartCell::noLanding, StartCell::noPassing, StartCell::wall}) {
    MoveRules rules;
    rules.*start = takenFor;
    for (const MazeVariant& variant : bothOrEither(rules)) variants.push_back(variant);
  }
  return variants;
}

MazeMistakes startCellMistakes() {
  return {{"an animal of yours cannot land on, or jump over, the cell where the other one started. "
           "The M and the C show only where they start, and those cells are plain floor.",
           barredAt(&MoveRules::otherStart)},
          {"an animal of yours cannot return to, or jump over, the cell where it started. That "
           "cell is plain floor.",
           barredAt(&MoveRules::ownStart)}};
}

MazeMistakes classicEndingMistakes() {
  return {
      {"your cat moves first. The mouse does.", {{.otherAnimalStarts = true}}, "mouse-moves-first"},
      {"your mouse sticks to walls. That rule belongs to the chase telling of the game.",
       {{.stickyRuleFlipped = true}},
       "walls-are-not-sticky"},
      {"your cat does not win by reaching the food. It may step there, and then it wins.",
       {{.catEats = false}, {.catAvoidsFood = true}},
       "cat-eats-first"},
      {"you only race the animals to the food. The cat also wins by catching the mouse, or by "
       "barring its way for ever.",
       {{.catCaptures = false}, {.catCaptures = false, .catAnswersAtFood = true}},
       "cat-wins-by-catching"},
      {"you give a tie at the food to the cat. The mouse moves first, and wins as it gets there.",
       {{.catAnswersAtFood = true}},
       "tie-at-the-food"},
      {"your mouse wins if any play of the cat lets it. It must win against the cat's best play.",
       {{.catHelps = true}},
       "cat-plays-its-best"},
      {"you give an endless game to the mouse. If the mouse cannot reach the food in 1000 turns, "
       "the cat wins.",
       {{.question = MazeVariant::catDoesNotWin}},
       "cat-wins-by-blocking"}};
}

MazeMistakes strategyMistakes() {
  constexpr auto mouse = &MazeVariant::mouse;
  constexpr auto cat = &MazeVariant::cat;
  using enum Strategy::Habit;
  using enum Strategy::Target;
  return {
      {"your mouse never moves away from the food. It may have to, to draw the cat aside.",
       restricted(mouse, neverRetreats, food)},
      {"your mouse always heads for the food. It may have to step aside or back first.",
       restricted(mouse, alwaysApproaches, food)},
      {"your mouse never moves towards the cat. The way to the food may lead there.",
       restricted(mouse, neverApproaches, otherAnimal)},
      {"your cat never moves away from the food. It may have to, to head off the mouse.",
       restricted(cat, neverRetreats, food)},
      {"your cat always heads for the food. It may do better to wait, or to head off the mouse.",
       restricted(cat, alwaysApproaches, food)},
      {"your cat never moves away from the mouse. It may have to, to guard the food or eat it.",
       restricted(cat, neverRetreats, otherAnimal)},
      {"your cat always heads for the mouse. It may do better to guard the food, or to eat it.",
       restricted(cat, alwaysApproaches, otherAnimal)}};
}

MazeMistakes chaseRuleMistakes() {
  return {
      {"your animals may stay put. An animal must move if it can.",
       bothOrEither({.stayRuleFlipped = true}), "no-staying-put"},
      {"your mouse moves first. The cat does.", {{.otherAnimalStarts = true}}, "cat-moves-first"},
      {"your mouse moves beside a wall. With a # next to it, it has no move.",
       {{.stickyRuleFlipped = true}},
       "walls-are-sticky"},
      {"your mouse sticks to blocks. Only a # is sticky, and a * is not.",
       {{.blocksStick = true}},
       "blocks-are-not-sticky"},
      {"your mouse sticks to the edge. Only a # is sticky.",
       {{.edgesStick = true}},
       "edges-are-not-sticky"},
      {"your animals walk on blocks. A * can be neither entered nor crossed.",
       {{.blocksAreFloor = true}},
       "blocks-are-impassable"},
      {"you end the game when the mouse has no move. It passes, and the game goes on.",
       {{.stuckMouse = MazeVariant::loses}, {.stuckMouse = MazeVariant::draws}},
       "stuck-mouse-passes"},
      {"your cat does not win by reaching the food. It may step there, and then it wins.",
       {{.catEats = false}, {.catAvoidsFood = true}},
       "cat-eats-first"},
      {"your cat does not win by catching the mouse. It wins when both share a cell.",
       {{.catCaptures = false}},
       "cat-wins-by-catching"},
      {"you answer for one animal only. The answer is true if either wins, and false for a draw.",
       {{.question = MazeVariant::mouseWins}, {.question = MazeVariant::catWins}},
       "either-may-win"}};
}

MazeMistakes joined(std::initializer_list<MazeMistakes> parts) {
  MazeMistakes all;
  for (const MazeMistakes& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

}  // namespace

std::span<const MazeMistake> mazeMistakes(maze::Preset preset) {
  static const MazeMistakes classic =
      joined({{{"your cat must always move. Either animal may stay where it is.",
                {both({.stayRuleFlipped = true}), {.cat = {.stayRuleFlipped = true}}},
                "cat-wins-by-waiting"}},
              jumpMistakes(),
              classicEndingMistakes(),
              strategyMistakes(),
              startCellMistakes()});
  static const MazeMistakes chase =
      joined({chaseRuleMistakes(), jumpMistakes(), startCellMistakes()});
  return preset == maze::Preset::classic ? classic : chase;
}

std::string_view topicOf(const MazeVariant& variant) {
  if (variant.mouse.strategy.habit != Strategy::unrestricted ||
      variant.cat.strategy.habit != Strategy::unrestricted) {
    return maze_topic::strategy;
  }
  const bool aboutEndings = !variant.catCaptures || !variant.catEats || variant.catAvoidsFood ||
                            variant.catAnswersAtFood || variant.catHelps ||
                            variant.stuckMouse != MazeVariant::passes ||
                            variant.question != MazeVariant::asRuled;
  return aboutEndings ? maze_topic::winning : maze_topic::moving;
}

}  // namespace pounce::judge
