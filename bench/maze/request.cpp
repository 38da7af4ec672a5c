#include "maze/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "maze/rules.hpp"
#include "pounce/maze.hpp"

namespace pounce::bench {
namespace {

maze::Grid gridOf(const MazeDesign& design) {
  Random random(design.seed);
  const int side = design.side;
  const maze::Grid shape = shapePuzzle(design.shape, side / design.scale, random).grid;
  maze::Grid grid(side, side);
  for (int i = 0; i < side * side; ++i) {
    const maze::Cell within{i / side / design.scale, i % side / design.scale};
    grid[{i / side, i % side}] = shape.contains(within) ? shape[within] : maze::Terrain::block;
  }
  const auto scatter = [&](int count, maze::Terrain terrain) {
    Random own(design.seed, 1 + static_cast<int>(terrain));
    for (; count > 0; --count) grid[{own.below(side), own.below(side)}] = terrain;
  };
  scatter(design.cleared, maze::Terrain::floor);
  scatter(design.walled, maze::Terrain::wall);
  return grid;
}

/// Visits the numbers of a request in the order of its text.
template <class Request, class Visit>
void forEachNumber(Request& request, Visit&& visit) {
  auto& design = request.design;
  visit("side", design.side);
  visit("scale", design.scale);
  visit("seed", design.seed);
  visit("cleared", design.cleared);
  visit("walled", design.walled);
  visit("catJump", design.catJump);
  visit("mouseJump", design.mouseJump);
  visit("stay", design.stay);
  visit("sticky", design.stickyWalls);
  visit("food", design.food);
  visit("mouse", request.mouse);
  visit("cat", request.cat);
  visit("catFirst", request.catFirst);
  visit("limit", request.turnLimit);
  visit("draw", request.drawAtLimit);
  visit("line", request.line);
}

}  // namespace

maze::Puzzle MazeRequest::puzzle() const {
  maze::Puzzle puzzle{
      .grid = gridOf(design), .catJump = design.catJump, .mouseJump = design.mouseJump};
  std::vector<maze::Cell> taken;
  const auto place = [&](int number) {
    for (const int side = design.side;; ++number) {
      const maze::Cell cell{number / side % side, number % side};
      if (puzzle.grid.isFloor(cell) && std::ranges::count(taken, cell) == 0)
        return taken.emplace_back(cell);
    }
  };
  if (design.food >= 0) puzzle.food = place(design.food);
  puzzle.mouse = place(mouse);
  puzzle.cat = place(cat);
  puzzle.rules = {catFirst ? maze::Animal::cat : maze::Animal::mouse, design.stay,
                  design.stickyWalls, turnLimit == 0 ? std::nullopt : std::optional(turnLimit),
                  drawAtLimit || !puzzle.food ? maze::AtLimit::draw : maze::AtLimit::cat};
  return puzzle;
}

std::string MazeRequest::text() const {
  std::string words(nameOf(design.shape));
  const MazeRequest usual;
  std::vector<int> defaults;
  forEachNumber(usual, [&](std::string_view, int number) { defaults.push_back(number); });
  auto next = defaults.begin();
  forEachNumber(*this, [&](std::string_view name, int number) {
    if (number != *next++) words += fmt::format(" {} {}", name, number);
  });
  return words;
}

MazeRequest MazeRequest::fromText(const std::string& text) {
  MazeRequest request;
  std::istringstream words(text);
  std::string word;
  words >> word;
  for (const maze::Shape shape : maze::shapes) {
    if (nameOf(shape) == word) request.design.shape = shape;
  }
  bool isKnown = nameOf(request.design.shape) == word;
  while (isKnown && words >> word) {
    isKnown = false;
    forEachNumber(request, [&](std::string_view name, auto& number) {
      if (name == word) isKnown = static_cast<bool>(words >> number);
    });
  }
  if (!isKnown) throw std::runtime_error(fmt::format("cannot read \"{}\" in \"{}\"", word, text));
  return request;
}

PlainBaseline::PlainBaseline(const MazeRequest& request) {
  using reference::PlainMaze;
  maze::Puzzle puzzle = request.puzzle();
  puzzle.rules.turnLimit.reset();
  puzzle.rules.atLimit = maze::AtLimit::draw;
  if (puzzle.food)
    mouseSeconds_ = cpuSecondsOnce([&] { PlainMaze(puzzle, PlainMaze::Wins::ofMouse); });
  bothSeconds_ = cpuSecondsOnce([&] { plain_.emplace(puzzle); });
}

maze::Verdict PlainBaseline::verdict(const maze::Rules& rules, const maze::State& state) const {
  const maze::Verdict forced = plain_.value().verdict(state);
  std::optional<int> left = rules.turnLimit;
  if (left) *left -= state.turnsPlayed;
  if (forced.turns && (!left || forced.turns <= left)) return forced;
  return {winnerOf(rules, maze::Ending::turnLimit), left};
}

void PlainBaseline::checkLine(const maze::Puzzle& puzzle, const maze::Line& line) const {
  maze::Game game(puzzle);
  maze::Verdict expected{line.winner, line.turns};
  for (const maze::Cell to : line.cells) {
    game.play(to);
    if (expected.turns) --*expected.turns;
    requireRight(verdict(puzzle.rules, game.state()) == expected, "a turn of a line");
  }
  requireRight(game.result().has_value() == (line.turns && !line.cut), "the end of a line");
}

Comparison PlainBaseline::compare(const MazeRequest& request, int runs) const {
  const maze::Puzzle puzzle = request.puzzle();
  const Budget oneThread{.threads = 1};
  maze::Line line;
  std::vector<double> times(runs);
  for (double& seconds : times) {
    seconds = cpuSecondsOnce([&] {
      if (request.line) {
        line = perfectLine(puzzle, oneThread);
      } else {
        line.winner = solve(puzzle, oneThread);
      }
    });
  }
  std::ranges::sort(times);
  const maze::Verdict expected = verdict(puzzle.rules, startOf(puzzle));
  try {
    requireRight(line.winner == expected.winner, "the winner");
    requireRight(!request.line || line.turns == expected.turns, "the length of a line");
    if (request.line) checkLine(puzzle, line);
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("{}, in \"{}\"", error.what(), request.text()));
  }
  // Where the limit goes to the cat, the mouse's wins alone decide the winner.
  const bool needsBoth = request.line || puzzle.rules.atLimit == maze::AtLimit::draw;
  return {times[runs / 2], needsBoth ? bothSeconds_ : mouseSeconds_, expected};
}

void printComparison(const MazeRequest& request, const Comparison& comparison) {
  fmt::print("  {:6.1f} times: {:.4f} s, plain {:.3f} s; {} in {}; \"{}\"\n", comparison.ratio(),
             comparison.seconds, comparison.plainSeconds, nameOf(comparison.verdict.winner),
             comparison.verdict.turns ? std::to_string(*comparison.verdict.turns) : "-",
             request.text());
  std::fflush(stdout);
}

}  // namespace pounce::bench
