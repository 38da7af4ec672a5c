// A request on a drawn maze, small enough to mutate and to keep as a line of text.
#pragma once

#include <optional>
#include <string>

#include "maze/bench.hpp"
#include "maze/solver/shapes.hpp"
#include "reference/maze.hpp"

namespace pounce::bench {

/// All that the plain solver's tables depend on.
struct MazeDesign {
  maze::Shape shape = maze::Shape::open;
  int side = 64;
  int scale = 1;  ///< Each cell of the shape becomes a square of this side.
  int seed = 0;
  int cleared = 0;  ///< Cells, anywhere, that are made floor afterwards.
  int walled = 0;   ///< The same for walls.
  int catJump = 1;
  int mouseJump = 1;
  bool stay = true;
  bool stickyWalls = false;
  int food = -1;  ///< Cells are counted row by row, and stand for the next that is free floor.
};

struct MazeRequest {
  MazeDesign design;
  int mouse = 0;
  int cat = 0;
  bool catFirst = false;
  int turnLimit = 0;  ///< 0 is none.
  bool drawAtLimit = false;
  bool line = false;

  maze::Puzzle puzzle() const;
  std::string text() const;
  static MazeRequest fromText(const std::string& text);
};

struct Comparison {
  double seconds = 0;
  double plainSeconds = 0;
  maze::Verdict verdict{};
  double ratio() const { return plainSeconds / seconds; }
};

/// One run of the plain solver checks any number of requests with the same design. Each would need
/// that whole run.
class PlainBaseline {
 public:
  explicit PlainBaseline(const MazeRequest& request);

  /// Throws if Pounce's answer is wrong. Its time is the median of so many runs.
  Comparison compare(const MazeRequest& request, int runs) const;

 private:
  maze::Verdict verdict(const maze::Rules& rules, const maze::State& state) const;
  void checkLine(const maze::Puzzle& puzzle, const maze::Line& line) const;

  std::optional<reference::PlainMaze> plain_;
  double mouseSeconds_ = 0;  ///< For the mouse's wins alone.
  double bothSeconds_ = 0;
};

void printComparison(const MazeRequest& request, const Comparison& comparison);

}  // namespace pounce::bench
