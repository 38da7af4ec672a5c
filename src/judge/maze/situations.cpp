// Lists the situations that a maze's answer depends on. A rule is at work in a maze if a variant
// that lacks the rule gives a different answer.
#include <algorithm>

#include "judge/maze/edits.hpp"
#include "judge/maze/variant_solver.hpp"

namespace pounce::judge {
namespace {

struct RuleAtWork {
  std::string_view situation;
  MazeVariant without;
};

constexpr MoveRules never(Heading heading) { return {.missingHeading = heading}; }
constexpr MoveRules upTo(std::int8_t length) { return {.longestJump = length}; }
constexpr MoveRules neverAwayFrom(Strategy::Target target) {
  return {.strategy = {Strategy::neverRetreats, target, Strategy::steps}};
}
constexpr MazeVariant forBoth(const MoveRules& rules) { return {.mouse = rules, .cat = rules}; }

constexpr RuleAtWork rulesAtWork[]{
    {"it matters whether an animal may stay where it is. Check what the rules say of that, for "
     "each animal.",
     forBoth({.stayRuleFlipped = true})},
    {"it matters who moves first. Check whose turn your search starts with.",
     {.otherAnimalStarts = true}},
    {"the mouse must jump over the cat, which it may.", {.catBarsTheWay = true}},
    {"a wall cuts a jump short. End each direction at its first wall.",
     forBoth({.crossesWalls = true})},
    {"an animal must jump less than its full length, which it may.",
     forBoth({.fullJumpOnly = true})},
    {"the mouse needs its full jump. Check that mouseJump itself is among its lengths.",
     {.mouse = {.extraJump = -1}}},
    {"the cat needs its full jump. Check that catJump itself is among its lengths.",
     {.cat = {.extraJump = -1}}},
    {"the mouse's jump is one cell short of what it needs. It goes no further than mouseJump.",
     {.mouse = {.extraJump = 1}}},
    {"the cat's jump is one cell short of what it needs. It goes no further than catJump.",
     {.cat = {.extraJump = 1}}},
    {"an animal must jump 3 cells or more. Try every length up to its jump.", forBoth(upTo(2))},
    {"an animal must jump 4 cells or more. Try every length up to its jump.", forBoth(upTo(3))},
    {"an animal must jump 7 cells. Try every length up to its jump.", forBoth(upTo(6))},
    {"an animal must move up. Check your directions and bounds.", forBoth(never(Heading::up))},
    {"an animal must move down. Check your directions and bounds.", forBoth(never(Heading::down))},
    {"an animal must move left. Check your directions and bounds.", forBoth(never(Heading::left))},
    {"an animal must move right. Check your directions and bounds.",
     forBoth(never(Heading::right))},
    {"the mouse must move up. Check its directions and bounds.", {.mouse = never(Heading::up)}},
    {"the mouse must move down. Check its directions and bounds.", {.mouse = never(Heading::down)}},
    {"the mouse must move left. Check its directions and bounds.", {.mouse = never(Heading::left)}},
    {"the mouse must move right. Check its directions and bounds.",
     {.mouse = never(Heading::right)}},
    {"the cat must move up. Check its directions and bounds.", {.cat = never(Heading::up)}},
    {"the cat must move down. Check its directions and bounds.", {.cat = never(Heading::down)}},
    {"the cat must move left. Check its directions and bounds.", {.cat = never(Heading::left)}},
    {"the cat must move right. Check its directions and bounds.", {.cat = never(Heading::right)}},
    {"the cat can reach the food first, which wins the game. Test for that after each of its "
     "moves.",
     {.catEats = false}},
    {"distances do not settle the game: the cat can catch the mouse or bar its way. Search both "
     "animals' moves.",
     raceVariant},
    {"neither animal can force an end, so the turn limit decides. The cat then wins.",
     {.question = MazeVariant::catDoesNotWin}},
    {"the mouse must first move away from the food. Try all of its moves.",
     {.mouse = neverAwayFrom(Strategy::food)}},
    {"the cat must move away from the food. Try all of its moves.",
     {.cat = neverAwayFrom(Strategy::food)}},
    {"the cat must move away from the mouse. Try all of its moves.",
     {.cat = neverAwayFrom(Strategy::otherAnimal)}}};

constexpr RuleAtWork chaseRulesAtWork[]{
    {"the mouse sticks to a wall. With a # next to it, it has no move.",
     {.stickyRuleFlipped = true}},
    {"a block bars the way. A * can be neither entered nor crossed.", {.blocksAreFloor = true}},
    {"the mouse must leave the side of a block, which is not sticky.", {.blocksStick = true}},
    {"the mouse has no move at some turn, and passes.", {.stuckMouse = MazeVariant::draws}}};

}  // namespace

Decision decisionOnMaze(maze::Preset preset, const Observation& observation) {
  const maze::Puzzle puzzle = puzzleOf(observation.call, preset);
  const bool chase = preset == maze::Preset::chase;
  const bool expected = answerBy({}, puzzle);
  Decision decision{.wrong = observation.got != Value(expected)};
  const auto add = [&](bool holds, std::string_view situation) {
    if (holds) decision.situations.push_back(situation);
  };
  for (const RuleAtWork& rule : rulesAtWork) {
    if (chase && rule.without.question != MazeVariant::asRuled) continue;
    add(answerBy(rule.without, puzzle) != expected, rule.situation);
  }
  for (const RuleAtWork& rule : chaseRulesAtWork) {
    add(chase && answerBy(rule.without, puzzle) != expected, rule.situation);
  }
  const std::optional<int> turns = turnsToWin(puzzle);
  add(turns > 20,
      "the mouse needs more than 20 turns. It has 1000, so look for a limit on the depth.");
  add(turns > turnsToWin(puzzle, raceVariant),
      "the mouse cannot take the shortest way, and must outwit the cat. Try all of its moves.");
  add(puzzle.grid.rows() == mazeBound,
      "the grid has 8 rows. Check the sizes of your tables and keys.");
  add(puzzle.grid.columns() == mazeBound,
      "the grid has 8 columns. Check the sizes of your tables and keys.");
  add(puzzle.grid.rows() > puzzle.grid.columns(),
      "the grid has more rows than columns. Look for a place where the two are swapped.");
  add(puzzle.grid.rows() < puzzle.grid.columns(),
      "the grid has more columns than rows. Look for a place where the two are swapped.");
  add(floorCellsOf(puzzle) > 40, "the grid has more than 40 floor cells. Make room for 64.");
  return decision;
}

}  // namespace pounce::judge
