// The parts of `mazeProblem()`; `Problem` says what each must do.
#pragma once

#include "judge/problem.hpp"
#include "pounce/maze.hpp"

namespace pounce::judge {

/// The problem's bound on rows, on columns and on jumps.
inline constexpr int mazeBound = 8;

std::vector<Case> mazeSuite(std::uint64_t seed);
Value solveMaze(const Call& call);
std::vector<Call> simplerMazes(const Observation& failure);
std::optional<std::string> diagnoseMaze(const std::vector<Observation>& observations);

inline maze::Puzzle puzzleOf(const Call& call) {
  return maze::Puzzle::fromRows(call.strings, call.numbers[0], call.numbers[1]);
}

inline Call callOf(const maze::Puzzle& puzzle) {
  return {puzzle.toRows(), {puzzle.catJump, puzzle.mouseJump}};
}

}  // namespace pounce::judge
