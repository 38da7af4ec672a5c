// Cats, Rabbits and Snails. Red's pieces are capitals, and a cell is 7 * row + column.
#include <cctype>
#include <sstream>
#include <string>
#include <vector>

class Solution {
  using Board = std::string;
  struct Move {
    int target;  // What may be asked for.
    int stop;    // Where the piece then ends.
  };

  static bool owns(bool red, char piece) { return piece != '.' && (piece < 'a') == red; }

  static std::vector<Move> reach(const Board& board, int start) {
    const int kind = std::tolower(board[start]);
    const int most = kind == 'c' ? 3 : kind == 'r' ? 2 : 1;
    std::vector<Move> moves;
    for (int direction = 0; direction < 9; ++direction) {
      const int down = direction / 3 - 1, right = direction % 3 - 1;
      const bool slanted = down != 0 && right != 0;
      if (direction == 4 || kind == (slanted ? 'c' : 'r')) continue;
      for (int length = 1, enemy = -1; length <= most; ++length) {
        const int row = start / 7 + down * length, column = start % 7 + right * length;
        if (row < 0 || row > 6 || column < 0 || column > 6) break;
        const int target = 7 * row + column;
        if (enemy < 0 && board[target] != '.') {
          if (kind == 's' || owns(board[start] < 'a', board[target])) break;
          enemy = target;
        }
        moves.push_back({target, enemy < 0 ? target : enemy});
      }
    }
    return moves;
  }

  // Whether any move of this side passes the test.
  template <class Test>
  static bool anyMove(const Board& board, bool red, Test test) {
    for (int start = 0; start < 49; ++start) {
      if (!owns(red, board[start])) continue;
      for (const Move move : reach(board, start)) {
        if (test(start, move)) return true;
      }
    }
    return false;
  }

  static bool isThreatened(const Board& board, bool red) {
    return anyMove(board, !red,
                   [&](int, Move move) { return std::tolower(board[move.stop]) == 's'; });
  }

  static Board after(Board board, int start, Move move) {
    board[move.stop] = board[start];
    board[start] = '.';
    return board;
  }

  static bool isMated(const Board& board, bool red) {
    const auto escapes = [&](int start, Move move) {
      return !isThreatened(after(board, start, move), red);
    };
    return isThreatened(board, red) && !anyMove(board, red, escapes);
  }

 public:
  std::vector<std::string> playAnimalGame(std::vector<std::string>& moves) {
    Board board = "C..S..C..R.R.." + std::string(21, '.') + "..r.r..c..s..c";
    bool red = true, over = false;
    std::vector<std::string> answers;
    for (const std::string& request : moves) {
      int row = 0, column = 0, toRow = 0, toColumn = 0;
      std::istringstream(request) >> row >> column >> toRow >> toColumn;
      Board moved;
      const auto isAskedFor = [&](int start, Move move) {
        if (start != 7 * row + column || move.target != 7 * toRow + toColumn) return false;
        moved = after(board, start, move);
        return true;
      };
      if (over || !anyMove(board, red, isAskedFor) || isThreatened(moved, red)) {
        answers.push_back(over ? "GAME_OVER" : "INVALID");
        continue;
      }
      board = moved;
      over = isMated(board, !red);
      answers.push_back(!over ? "OK" : red ? "RED_WINS" : "BLUE_WINS");
      red = !red;
    }
    return answers;
  }
};
