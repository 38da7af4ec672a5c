#include "report/maze/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "maze/rules.hpp"
#include "report/maze/text_grid.hpp"

namespace pounce::report {

using namespace maze;

namespace {

using Ink = TextGrid::Ink;

/// The rows or columns to draw: all of them if they fit, and otherwise those around these cells.
Span spanAround(const std::vector<Cell>& cells, int Cell::*axis, int side, int roomy, int margin) {
  if (side <= roomy) return {0, side - 1};
  const auto [least, most] = std::minmax_element(
      cells.begin(), cells.end(), [axis](Cell a, Cell b) { return a.*axis < b.*axis; });
  return {std::max(0, (*least).*axis - margin), std::min(side - 1, (*most).*axis + margin)};
}

void putPieces(TextGrid& drawing, const Puzzle& puzzle, const State& state) {
  if (puzzle.food) drawing.put(*puzzle.food, {"F", Ink::food});
  drawing.put(state.mouse, {"M", Ink::mouse});
  drawing.put(state.cat, {state.cat == state.mouse ? "X" : "C", Ink::cat});
}

/// The state after each turn in which an animal really moves.
std::vector<State> stopsOf(const Puzzle& puzzle, const Line& line) {
  std::vector<State> states = statesOf(puzzle, line);
  const auto samePlaces = [](const State& a, const State& b) {
    return a.mouse == b.mouse && a.cat == b.cat;
  };
  states.erase(std::unique(states.begin(), states.end(), samePlaces), states.end());
  states.erase(states.begin());
  return states;
}

/// With `numbered`, a cell shows the last turn that ended on it. Returns the key to the marks.
std::string putStops(TextGrid& drawing, const std::vector<State>& stops, bool numbered) {
  bool shared = false;
  for (const State& stop : stops) {
    const Animal mover = opponentOf(stop.toMove);
    const Cell cell = cellOf(stop, mover);
    TextGrid::Mark mark =
        mover == Animal::cat ? TextGrid::Mark{"c", Ink::cat} : TextGrid::Mark{"m", Ink::mouse};
    if (numbered) {
      mark.text += std::to_string(stop.turnsPlayed);
    } else if (drawing.at(cell).ink != Ink::plain && drawing.at(cell).ink != mark.ink) {
      mark = {"+", Ink::food};
      shared = true;
    }
    drawing.put(cell, mark);
  }
  if (stops.empty()) return "";
  if (numbered) return "; m and c stop there on that turn";
  return shared ? "; m and c stop there, + both" : "; m and c stop there";
}

}  // namespace

std::string drawLine(const Puzzle& puzzle, const Line& line, bool colour) {
  constexpr int margin = 3;
  std::vector<Cell> cells = line.cells;
  cells.insert(cells.end(), {puzzle.mouse, puzzle.cat, puzzle.food.value_or(puzzle.cat)});
  const Grid& grid = puzzle.grid;
  const Span rows = spanAround(cells, &Cell::row, grid.rows(), TextGrid::roomyRows, margin);
  const Span columns =
      spanAround(cells, &Cell::column, grid.columns(), TextGrid::roomyColumns, margin);
  TextGrid drawing(grid, rows, columns);

  const std::vector<State> stops = stopsOf(puzzle, line);
  const bool numbered = !stops.empty() && stops.size() <= 30 && stops.back().turnsPlayed < 100 &&
                        columns.size() <= TextGrid::roomyColumns / 2 &&
                        rows.size() <= TextGrid::roomyRows;
  const std::string stopsKey = putStops(drawing, stops, numbered);
  const bool capture = line.ending == Ending::capture && !line.cut;
  if (capture) drawing.put(line.cells.back(), {"X", Ink::cat});
  putPieces(drawing, puzzle, startOf(puzzle));
  const bool captureShows = capture && drawing.at(line.cells.back()).text == "X";
  return drawing.text(colour) + fmt::format("M mouse, C cat{}{}{}\n", puzzle.food ? ", F food" : "",
                                            stopsKey, captureShows ? "; X capture" : "");
}

std::string drawState(const Puzzle& puzzle, const State& state, bool colour) {
  const Grid& grid = puzzle.grid;
  const Cell mover = cellOf(state, state.toMove);
  TextGrid drawing(grid, spanAround({mover}, &Cell::row, grid.rows(), TextGrid::roomyRows, 9),
                   spanAround({mover}, &Cell::column, grid.columns(), TextGrid::roomyColumns, 17));
  if (!endingOf(puzzle, state)) {
    const Ink ink = state.toMove == Animal::cat ? Ink::cat : Ink::mouse;
    forEachMove(puzzle, state.toMove, mover, [&](Cell to) { drawing.put(to, {"o", ink}); });
  }
  putPieces(drawing, puzzle, state);
  return drawing.text(colour);
}

}  // namespace pounce::report
