// A window on a grid, as characters with numbered rows and columns.
#pragma once

#include <string>
#include <vector>

#include "pounce/maze.hpp"

namespace pounce::report {

/// Rows or columns, both ends included.
struct Span {
  int first = 0;
  int last = 0;
  int size() const { return last - first + 1; }
};

class TextGrid {
 public:
  /// Up to this size, every cell gets its own character and a space beside it.
  static constexpr int roomyRows = 40;
  static constexpr int roomyColumns = 36;

  /// Terminal colours that colour-blind readers can tell apart.
  enum class Ink { plain = 0, mouse = 94, cat = 33, food = 1 };
  struct Mark {
    std::string text;
    Ink ink = Ink::plain;
  };

  /// Shows the terrain. A window too large to draw is shrunk, so that several cells share a place
  /// (one character's position).
  TextGrid(const maze::Grid& grid, Span rows, Span columns);

  /// Marks outside the window are not drawn.
  void put(maze::Cell cell, Mark mark);
  /// The cell must be in the window.
  const Mark& at(maze::Cell cell) const { return marks_[placeOf(cell)]; }

  /// The lines, and then one that says what was cropped or shrunk, if anything was.
  std::string text(bool colour) const;

 private:
  struct Axis {
    Axis(Span shown, int mostPlaces);
    Span span;
    int step;  ///< Cells to a place.
    int places;
    int cellAt(int place) const { return span.first + place * step; }
  };

  std::size_t placeOf(maze::Cell cell) const;
  char terrainAt(int row, int column) const;
  std::string heading(std::size_t width) const;
  std::string caption() const;

  const maze::Grid& grid_;
  Axis rows_;
  Axis columns_;
  std::vector<Mark> marks_;
};

}  // namespace pounce::report
