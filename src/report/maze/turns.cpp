#include "report/maze/turns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "base/text.hpp"
#include "maze/rules.hpp"
#include "report/maze/reasons.hpp"

namespace pounce::report {

using namespace maze;

namespace {

/// Turns that share a row, both ends included. Turn n leads from state n - 1 to state n.
struct Stretch {
  int first;
  int last;
};

std::vector<Stretch> singleTurns(const Line& line) {
  std::vector<Stretch> rows;
  for (int turn = 1; turn <= std::ssize(line.cells); ++turn) rows.push_back({turn, turn});
  return rows;
}

/// Single turns, but one stretch for each long run of turns that lead to no new position.
std::vector<Stretch> foldIdleTurns(const std::vector<State>& states) {
  constexpr int shortestIdleStretch = 6;
  std::set<std::array<int, 4>> seen;
  const auto isNew = [&](const State& state) {
    return seen.insert({state.mouse.row, state.mouse.column, state.cat.row, state.cat.column})
        .second;
  };
  isNew(states[0]);
  std::vector<Stretch> rows;
  int firstIdle = 1;
  for (int turn = 1; turn < std::ssize(states); ++turn) {
    if (isNew(states[turn])) firstIdle = turn + 1;
    const bool idle = turn - firstIdle + 1 >= shortestIdleStretch;
    while (idle && !rows.empty() && rows.back().first >= firstIdle) rows.pop_back();
    rows.push_back({idle ? firstIdle : turn, turn});
  }
  return rows;
}

/// Keeps the first and last rows, and joins those between into a few long stretches.
std::vector<Stretch> foldMiddle(std::vector<Stretch> rows, std::size_t mostRows) {
  constexpr std::size_t keptAtEachEnd = 10;
  constexpr std::size_t legs = 10;
  if (rows.size() <= mostRows) return rows;
  const std::size_t middle = rows.size() - 2 * keptAtEachEnd;
  std::vector<Stretch> folded(rows.begin(), rows.begin() + keptAtEachEnd);
  for (std::size_t leg = 0; leg < legs; ++leg) {
    folded.push_back({rows[keptAtEachEnd + middle * leg / legs].first,
                      rows[keptAtEachEnd + middle * (leg + 1) / legs - 1].last});
  }
  folded.insert(folded.end(), rows.end() - keptAtEachEnd, rows.end());
  return folded;
}

std::string describeStretch(const std::vector<State>& states, Stretch stretch, Animal animal) {
  std::set<std::array<int, 2>> visited;
  int moves = 0;
  for (int turn = stretch.first; turn <= stretch.last; ++turn) {
    const Cell cell = cellOf(states[turn], animal);
    visited.insert({cell.row, cell.column});
    if (cell != cellOf(states[turn - 1], animal)) ++moves;
  }
  const std::string end = cellText(cellOf(states[stretch.last], animal));
  if (moves == 0) return fmt::format("{} stays at {}", nameOf(animal), end);
  if (moves > 2 * std::ssize(visited)) {
    return fmt::format("{} paces {} cells, to {}", nameOf(animal), visited.size(), end);
  }
  return fmt::format("{} goes on to {}", nameOf(animal), end);
}

std::string rowsText(const Puzzle& puzzle, const Line& line, const std::vector<State>& states,
                     const std::vector<Stretch>& rows) {
  const auto labelOf = [](Stretch row) {
    return row.first == row.last ? std::to_string(row.first)
                                 : fmt::format("{}-{}", row.first, row.last);
  };
  std::size_t width = 4;
  for (const Stretch row : rows) width = std::max(width, labelOf(row).size());
  std::string text = fmt::format("{:>{}}\n", "Turn", width);
  for (const Stretch row : rows) {
    const State& before = states[row.first - 1];
    const std::string what =
        row.first == row.last ? fmt::format("{} {}", nameOf(before.toMove),
                                            describeMove(puzzle, before, line.cells[row.first - 1]))
                              : describeStretch(states, row, Animal::mouse) + "; " +
                                    describeStretch(states, row, Animal::cat);
    text += fmt::format("{:>{}}  {}\n", labelOf(row), width, what);
  }
  return text + describeUnfinished(line.ending, line.cut, static_cast<int>(line.cells.size()));
}

}  // namespace

std::string listTurns(const Puzzle& puzzle, const Line& line) {
  return rowsText(puzzle, line, statesOf(puzzle, line), foldMiddle(singleTurns(line), 1000));
}

std::string summariseTurns(const Puzzle& puzzle, const Line& line) {
  const std::vector<State> states = statesOf(puzzle, line);
  return rowsText(puzzle, line, states, foldMiddle(foldIdleTurns(states), 50));
}

}  // namespace pounce::report
