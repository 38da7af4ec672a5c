#pragma once

#include <string>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/elo.hpp"
#include "pounce/engine.hpp"
#include "pounce/errors.hpp"
#include "pounce/graph.hpp"
#include "pounce/maze.hpp"
#include "pounce/maze_analysis.hpp"
#include "pounce/notation.hpp"
#include "pounce/proof.hpp"
#include "pounce/review.hpp"
#include "pounce/sample.hpp"
#include "pounce/snails.hpp"
#include "pounce/tables.hpp"

namespace pounce {

/// Referees a game of Cats, Rabbits and Snails from the start. Each request is
/// "fromRow fromColumn toRow toColumn", and each answer is "OK", "INVALID", "RED_WINS",
/// "BLUE_WINS" or "GAME_OVER". Throws `InputError` if a request is not four whole numbers.
std::vector<std::string> playAnimalGame(const std::vector<std::string>& moves);

/// Whether the mouse wins Cat and Mouse under the classic rules and perfect play.
/// Throws `InputError` for a malformed grid or a jump below 1.
bool canMouseWin(const std::vector<std::string>& grid, int catJump, int mouseJump);

/// Cat and Mouse on an adjacency list, as in LeetCode 913: the hole is node 0, the mouse starts at
/// 1 and moves first, and the cat starts at 2 and may not enter the hole. Returns 1 if the mouse
/// wins, 2 if the cat wins, and 0 for a draw. Throws `InputError` for an edge to a node that does
/// not exist, a one-way edge, a loop or a repeated neighbour.
int catMouseGame(const std::vector<std::vector<int>>& graph);

}  // namespace pounce
