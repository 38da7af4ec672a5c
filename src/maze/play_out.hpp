// Plays a solved game to its end, on a grid or a graph.
#pragma once

#include <array>
#include <set>
#include <utility>
#include <vector>

#include "maze/outlook.hpp"

namespace pounce::maze {

constexpr int keyOfPlace(int node) { return node; }
constexpr int keyOfPlace(Cell cell) { return cell.row * maxSide + cell.column; }

/// `playTurn(State&, Outlook)` makes a best move and returns the cell or node on which it ends.
template <class Line, class State, class EndingOf, class PlayTurn>
Line playOut(State state, Outlook outlook, EndingOf&& endingOf, PlayTurn&& playTurn) {
  const Verdict verdict = outlook.verdict;
  std::set<std::array<int, 3>> seen;
  const auto repeats = [&] {
    const int mover = static_cast<int>(state.toMove);
    return !seen.insert({keyOfPlace(state.mouse), keyOfPlace(state.cat), mover}).second;
  };
  std::vector<decltype(state.mouse)> places;
  bool cut = false;
  for (; !endingOf(state) && (verdict.turns || !repeats()); outlook = outlook.next()) {
    cut = places.size() == maxLineTurns;
    // If the cat wins after the line is cut, only playing on tells whether it eats or captures.
    if (cut && !outlook.forced) break;
    const auto place = playTurn(state, outlook);
    if (!cut) places.push_back(place);
  }
  const Ending ending =
      endingOf(state).value_or(verdict.turns ? Ending::turnLimit : Ending::endless);
  return {verdict.winner, ending, verdict.turns, std::move(places), cut};
}

}  // namespace pounce::maze
