// The grammar of a maze's grid: a list of rows, a drawing, rows in one string, or a Moving AI map.
#pragma once

#include "input/token_stream.hpp"
#include "pounce/maze.hpp"

namespace pounce::input {

/// Collects cells row by row, and checks each as it comes.
class GridBuilder {
 public:
  struct Marker {
    std::optional<maze::Cell> cell;
    Location location;
  } mouse, cat, food;

  /// Adds the cells of a word or a string, or of the part of it that starts `offset` bytes in.
  void addCells(const Token& token, std::string_view cells, std::size_t offset);
  void addTerrain(maze::Terrain terrain, Location location);
  /// Adds the row that runs up to a double quote, if it is in the usual symbols and has no fault.
  /// Returns its length, or 0, after which the builder can only be replaced.
  std::size_t addPlainRow(std::string_view text);
  /// Ends the row, if one is begun.
  void endRow();

  int rows() const { return rows_; }
  int cellsInRow() const { return column_; }
  maze::Grid toGrid() const;

  /// Notes the distance between two cells of a spaced row.
  void addGap(std::int64_t columns, Location location) {
    if (gap_ != 0 && gap_ != columns && !unevenGap_) unevenGap_ = location;
    gap_ = columns;
  }
  /// Throws if uneven spaces may stand for floor.
  void checkGaps() const;

 private:
  /// The quick way over floor and walls, up to the limits. Returns how many it took.
  std::size_t addCommonCells(std::string_view cells);
  void addMarker(Marker& marker, std::string_view name, Location location);

  std::vector<maze::Terrain> terrain_;
  int rows_ = 0;
  int columns_ = 0;
  int column_ = 0;
  Location rowStart_;
  bool hasDot_ = false;
  std::int64_t gap_ = 0;
  std::optional<Location> unevenGap_;
};

/// A bracketed list of rows, which comes next.
void readGridList(TokenStream& tokens, GridBuilder& grid);
/// One line of a drawing, as far as its cells go.
void readDrawingLine(TokenStream& tokens, GridBuilder& grid);
/// A string, whose line ends part the rows.
void readGridString(const Token& token, GridBuilder& grid);

bool startsMap(TokenStream& tokens);
/// A `.map` file's header and rows, which must be all that is left.
void readMap(TokenStream& tokens, GridBuilder& grid);

/// A whole number from 1 to the limit `most`. `what` is its name in messages.
int readCount(const Token& token, std::string_view what, int most);

}  // namespace pounce::input
