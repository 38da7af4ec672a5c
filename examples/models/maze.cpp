// Cat and Mouse, by retrograde analysis. A cell is 8 * row + column.
#include <array>
#include <queue>
#include <string>
#include <vector>

class Solution {
  // Every move can be made backwards, so these are also the cells that lead here.
  static std::vector<int> moves(const std::vector<std::string>& grid, int cell, int jump) {
    const int rows = grid.size(), columns = grid[0].size();
    std::vector<int> targets{cell};
    for (const auto& [down, right] : {std::array{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
      for (int length = 1; length <= jump; ++length) {
        const int row = cell / 8 + down * length, column = cell % 8 + right * length;
        if (row < 0 || row >= rows || column < 0 || column >= columns) break;
        if (grid[row][column] == '#') break;
        targets.push_back(8 * row + column);
      }
    }
    return targets;
  }

 public:
  bool canMouseWin(std::vector<std::string>& grid, int catJump, int mouseJump) {
    std::vector<int> floor, mouseMoves[64], catMoves[64];
    int place[128] = {};
    for (int row = 0; row < int(grid.size()); ++row) {
      for (int column = 0; column < int(grid[0].size()); ++column) {
        const int cell = 8 * row + column, letter = grid[row][column];
        if (letter == '#') continue;
        floor.push_back(cell);
        place[letter] = cell;
        mouseMoves[cell] = moves(grid, cell, mouseJump);
        catMoves[cell] = moves(grid, cell, catJump);
      }
    }
    const int food = place['F'];

    struct Win {
      int mouse, cat;
      bool catToMove;
      int turns;
    };
    std::queue<Win> queue;
    for (const int cat : floor) {
      if (cat != food) queue.push({food, cat, true, 0});
    }
    // How many of a state's moves are known to lead to a win of the mouse.
    int winning[64][64][2] = {};
    for (; !queue.empty(); queue.pop()) {
      const auto [mouse, cat, catToMove, turns] = queue.front();
      if (mouse == place['M'] && cat == place['C'] && !catToMove) return turns <= 1000;
      for (const int from : catToMove ? mouseMoves[mouse] : catMoves[cat]) {
        const Win before{catToMove ? from : mouse, catToMove ? cat : from, !catToMove, turns + 1};
        if (before.mouse == before.cat || before.mouse == food || before.cat == food) continue;
        // The mouse needs one move that wins. The cat must have none that does not lose.
        const int needed = before.catToMove ? catMoves[before.cat].size() : 1;
        if (++winning[before.mouse][before.cat][before.catToMove] == needed) queue.push(before);
      }
    }
    return false;
  }
};
