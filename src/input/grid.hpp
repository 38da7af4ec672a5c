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
  /// A fast path that adds the row from the start of `text` to a double quote, if it is valid and
  /// in the usual symbols. Returns its length, or 0 on failure, after which the builder is
  /// unusable.
  std::size_t addPlainRow(std::string_view text);
  /// Ends the row, if one is begun.
  void endRow();

  int rows() const { return rows_; }
  int cellsInRow() const { return column_; }
  maze::Grid toGrid() const;

  /// Records the distance between two cells, in a row that has spaces between its cells.
  void addGap(std::int64_t columns, Location location) {
    if (gap_ != 0 && gap_ != columns && !unevenGap_) unevenGap_ = location;
    gap_ = columns;
  }
  /// Throws if uneven spaces may stand for floor.
  void checkGaps() const;

 private:
  /// A fast path that adds the leading run of '.' and '#', within the limits. Returns its length.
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

/// Reads the bracketed list of rows that comes next.
void readGridList(TokenStream& tokens, GridBuilder& grid);
/// Reads one line of a drawing, as far as its cells go.
void readDrawingLine(TokenStream& tokens, GridBuilder& grid);
/// Reads a string that has one row on each of its lines.
void readGridString(const Token& token, GridBuilder& grid);

bool startsMap(TokenStream& tokens);
/// Reads a `.map` file's header and rows. Nothing may follow them.
void readMap(TokenStream& tokens, GridBuilder& grid);

/// Reads a whole number from 1 to `most`. `what` is its name in error messages.
int readCount(const Token& token, std::string_view what, int most);

}  // namespace pounce::input
