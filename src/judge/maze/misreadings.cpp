// The catalogue of likely mistakes in the maze. Some likely ones are absent because they change no
// answer: a mouse that may not stay put, or that is not caught when it steps onto the cat.
#include "judge/maze/misreadings.hpp"

namespace pounce::judge {
namespace {

MazeReading both(const Gait& gait) { return {.mouse = gait, .cat = gait}; }

}  // namespace

std::span<const MazeMisreading> mazeMisreadings() {
  static const std::vector<MazeMisreading> catalogue{
      {"cat-wins-by-waiting",
       "your cat must always move. Either animal may stay where it is.",
       {both({.stays = false}), {.cat = {.stays = false}}}},
      {"mouse-jumps-the-cat",
       "your mouse cannot jump over the cat. Only a wall or the edge ends a jump.",
       {{.catBarsTheWay = true}}},
      {"walls-end-a-jump",
       "your animals jump over walls. A wall ends the jump.",
       {both({.crossesWalls = true}),
        {.mouse = {.crossesWalls = true}},
        {.cat = {.crossesWalls = true}}}},
      {"jumps-may-be-short",
       "your animals must jump their full length. Any shorter jump is allowed too.",
       {both({.fullJumpOnly = true})}},
      {"jumps-may-be-full",
       "your jumps are one cell too short. An animal may go as far as its jump.",
       {both({.extraJump = -1}), {.mouse = {.extraJump = -1}}, {.cat = {.extraJump = -1}}}},
      {"jumps-have-a-limit",
       "your jumps are one cell too long. An animal goes no further than its jump.",
       {both({.extraJump = 1}), {.mouse = {.extraJump = 1}}, {.cat = {.extraJump = 1}}}},
      {"jumps-count",
       "your animals move one cell at a time. Each may go as far as its jump.",
       {both({.longestJump = 1})}},
      {"each-has-its-own-jump",
       "you swap the two jumps. The cat's comes first, then the mouse's.",
       {{.jumpsSwapped = true}}},
      {"no-diagonals",
       "your animals move diagonally. They go up, down, left or right only.",
       {both({.goesDiagonally = true})}},
      {"jumps-are-straight",
       "your jumps turn corners. A jump is a straight line.",
       {both({.turnsCorners = true})}},
      {"mouse-moves-first", "your cat moves first. The mouse does.", {{.catStarts = true}}},
      {"walls-are-not-sticky",
       "your mouse sticks to walls. That rule belongs to the chase telling of the game.",
       {{.stickyWalls = true}}},
      {"cat-eats-first",
       "your cat does not win by reaching the food. It may step there, and then it wins.",
       {{.catEats = false}, {.catAvoidsFood = true}}},
      {"cat-wins-by-catching",
       "you only race the animals to the food. The cat also wins by catching the mouse, or by "
       "barring its way for ever.",
       {{.catCaptures = false}, {.catCaptures = false, .catAnswersAtFood = true}}},
      {"tie-at-the-food",
       "you give a tie at the food to the cat. The mouse moves first, and wins as it gets there.",
       {{.catAnswersAtFood = true}}},
      {"cat-plays-its-best",
       "your mouse wins if any play of the cat lets it. It must win against the cat's best play.",
       {{.catHelps = true}}},
      {"cat-wins-by-blocking",
       "you give an endless game to the mouse. If the mouse cannot reach the food in 1000 turns, "
       "the cat wins.",
       {{.endlessGameIsWon = true}}}};
  return catalogue;
}

}  // namespace pounce::judge
