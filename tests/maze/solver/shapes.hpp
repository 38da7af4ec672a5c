// Square mazes that are hard to solve, for the tests and the benchmark.
#pragma once

#include <array>
#include <string_view>

#include "base/random.hpp"
#include "pounce/maze.hpp"

namespace pounce::maze {

enum class Shape : std::uint8_t {
  open,
  pillars,
  random,
  spiral,
  corridor,
  braid,
  serpentine,
  comb,
  stairs
};

inline constexpr std::array shapes{Shape::open,       Shape::pillars,  Shape::random,
                                   Shape::spiral,     Shape::corridor, Shape::braid,
                                   Shape::serpentine, Shape::comb,     Shape::stairs};

std::string_view nameOf(Shape shape);

/// The mouse starts in a corner, the food lies at the far end, and the cat stands between.
Puzzle shapePuzzle(Shape shape, int side, Random& random);

}  // namespace pounce::maze
