// The functions that keep the spelling of the problems that they answer.
#include <fmt/format.h>

#include "maze/graph/adjacency.hpp"
#include "pounce/maze.hpp"
#include "pounce/pounce.hpp"

namespace pounce {

std::vector<std::string> playAnimalGame(const std::vector<std::string>& moves) {
  snails::Referee referee;
  std::vector<std::string> answers;
  answers.reserve(moves.size());
  for (const std::string& move : moves) {
    try {
      answers.emplace_back(toString(referee.submit(snails::Request::parse(move)).answer));
    } catch (const InputError& error) {
      throw InputError(fmt::format("request {}: {}", answers.size() + 1, error.what()));
    }
  }
  return answers;
}

bool canMouseWin(const std::vector<std::string>& grid, int catJump, int mouseJump) {
  return maze::solve(maze::Puzzle::fromRows(grid, catJump, mouseJump)) == maze::Winner::mouse;
}

int catMouseGame(const std::vector<std::vector<int>>& graph) {
  if (const std::optional<std::string> fault = graph::whyNotSimple(graph))
    throw InputError(*fault + ", which LeetCode 913 does not allow; graph::solve takes any graph");
  return graph::numberOf(graph::solve({.mouseMoves = graph}));
}

}  // namespace pounce
