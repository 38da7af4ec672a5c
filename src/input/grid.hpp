// The grammar of a maze's grid: a list of rows, a drawing, or rows in one string.
#pragma once

#include <optional>
#include <vector>

#include "input/tokens.hpp"
#include "pounce/maze.hpp"

namespace pounce::input {

/// Collects cells row by row, and checks each as it comes.
class GridDraft {
 public:
  struct Marker {
    maze::Cell cell;
    Place place;
  };
  std::optional<Marker> mouse;
  std::optional<Marker> cat;
  std::optional<Marker> food;

  /// Adds the cells of a word or a string, or of the part of it that starts `offset` bytes in.
  void addCells(const Token& token, std::string_view cells, std::size_t offset);
  void addTerrain(maze::Terrain terrain, Place place);
  /// Ends the row, if one is begun.
  void endRow();

  int rows() const { return rows_; }
  int cellsInRow() const { return column_; }
  maze::Grid toGrid() const;
  void clear();

  /// Notes the distance between two cells of a spaced row.
  void addGap(std::int64_t columns, Place place);
  /// Throws if uneven spaces may stand for floor.
  void checkGaps() const;

 private:
  void addMarker(std::optional<Marker>& marker, std::string_view name, Place place);

  std::vector<maze::Terrain> terrain_;
  int rows_ = 0;
  int columns_ = 0;
  int column_ = 0;
  Place rowPlace_;
  bool hasDot_ = false;
  std::int64_t gap_ = 0;
  std::optional<Place> unevenGap_;
};

/// A bracketed list of rows, which comes next.
void readGridList(Tokens& tokens, GridDraft& grid);
/// One line of a drawing, as far as its cells go.
void readDrawingLine(Tokens& tokens, GridDraft& grid);
/// A string, whose line ends part the rows.
void readGridString(const Token& token, GridDraft& grid);

}  // namespace pounce::input
