#include <algorithm>
#include <array>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "input/grid.hpp"
#include "input/words.hpp"

namespace pounce::input {

void GridBuilder::addCells(const Token& token, std::string_view cells, std::size_t offset) {
  using maze::Terrain;
  terrain_.reserve(64);  // This is enough for the original problem's 8x8 mazes.
  Location location = token.locationOf(offset);
  for (std::size_t at = 0; at < cells.size(); ++at, ++location.column) {
    if (column_ == 0) rowStart_ = location;
    const std::size_t run = addCommonCells(cells.substr(at));
    location.column += static_cast<std::int64_t>(run);
    at += run;
    if (at == cells.size()) break;
    const auto [code, length] = firstCharacter(cells.substr(at));
    switch (isAsciiLetter(code) ? code | 0x20 : code) {
      case '.':
      case '#':  // '.' and '#' get here only past a size limit, so `addTerrain` throws.
      case '*': addTerrain(Terrain::block, location); break;
      case 'm': addMarker(mouse, "mouse", location); break;
      case 'c': addMarker(cat, "cat", location); break;
      case 'f': addMarker(food, "food", location); break;
      case Character::ellipsis:
        for (int dot = 0; dot < 3; ++dot) addTerrain(Terrain::floor, location);
        at += length - 1;
        break;
      default:
        throw ParseError(location,
                         "{} in {} is not a cell; a grid holds . (floor), # (wall), "
                         "* (block), M (mouse), C (cat) and F (food)",
                         quote(cells.substr(at, length)), quote(token.text));
    }
  }
}

std::size_t GridBuilder::addCommonCells(std::string_view cells) {
  cells = cells.substr(0, rows_ == maze::maxSide ? 0 : maze::maxSide - column_);
  const std::size_t before = terrain_.size();
  const std::size_t run =
      std::ranges::find_if(cells, [](char cell) { return (cell != '.') & (cell != '#'); }) -
      cells.begin();
  terrain_.resize(before + run);
  bool anyDot = false;
  std::transform(cells.begin(), cells.begin() + run, terrain_.data() + before, [&](char cell) {
    anyDot |= cell == '.';
    return cell == '.' ? maze::Terrain::floor : maze::Terrain::wall;
  });
  hasDot_ |= anyDot;
  column_ += static_cast<int>(run);
  return run;
}

std::size_t GridBuilder::addPlainRow(std::string_view text) {
  static constexpr std::uint8_t notTerrain = 0x80;
  static constexpr auto terrainOf = [] {
    std::array<std::uint8_t, 256> terrain{};
    terrain.fill(notTerrain);
    terrain['.'] = static_cast<std::uint8_t>(maze::Terrain::floor);
    terrain['#'] = static_cast<std::uint8_t>(maze::Terrain::wall);
    terrain['*'] = static_cast<std::uint8_t>(maze::Terrain::block);
    return terrain;
  }();
  const std::size_t length = rows_ == 0 ? text.find('"') : columns_;
  if (length > std::min<std::size_t>(text.size(), maze::maxSide) || rows_ == maze::maxSide)
    return 0;
  const std::size_t first = rows_ * length;
  // The first row makes room for a square grid of up to 64 rows, which is usually enough.
  if (terrain_.size() < first + length)
    terrain_.resize(2 * first + std::min<std::size_t>(length, 64) * length);
  maze::Terrain* const row = terrain_.data() + first;
  for (std::size_t column = 0; column < length; ++column) {
    const char cell = text[column];
    const std::uint8_t terrain = terrainOf[static_cast<unsigned char>(cell)];
    row[column] = static_cast<maze::Terrain>(terrain);
    if (terrain != notTerrain) continue;
    Marker* const marker = cell == 'M'   ? &mouse
                           : cell == 'C' ? &cat
                           : cell == 'F' ? &food
                                         : nullptr;
    if (marker == nullptr || marker->cell) return 0;
    marker->cell = maze::Cell{rows_, static_cast<int>(column)};
    row[column] = maze::Terrain::floor;
  }
  columns_ = static_cast<int>(length);
  ++rows_;
  return length;
}

void GridBuilder::addTerrain(maze::Terrain terrain, Location location) {
  if (column_ == 0) rowStart_ = location;
  if (++column_ > maze::maxSide || rows_ == maze::maxSide) [[unlikely]] {
    throw LimitError(location, "the grid passes the limit of {} {}", maze::maxSide,
                     rows_ == maze::maxSide ? "rows" : "cells a row");
  }
  terrain_.push_back(terrain);
}

void GridBuilder::addMarker(Marker& marker, std::string_view name, Location location) {
  if (marker.cell) {
    throw ParseError(location,
                     "a second {}, in cell ({},{}); the first is in cell ({},{}), at "
                     "line {}, column {}; keep one",
                     name, rows_, column_, marker.cell->row, marker.cell->column,
                     marker.location.line, marker.location.column);
  }
  marker = {maze::Cell{rows_, column_}, location};
  addTerrain(maze::Terrain::floor, location);
}

void GridBuilder::endRow() {
  if (column_ == 0) return;
  if (rows_ > 0 && column_ != columns_) {
    throw ParseError(rowStart_, "this row has {} where {} {}; make all rows equally long",
                     counted(column_, "cell"), rows_ == 1 ? "the first has" : "the others have",
                     columns_);
  }
  columns_ = column_;
  column_ = 0;
  ++rows_;
}

void GridBuilder::checkGaps() const {
  if (!unevenGap_ || hasDot_) return;
  throw ParseError(*unevenGap_,
                   "uneven spaces may stand for floor; write each floor cell as a dot");
}

maze::Grid GridBuilder::toGrid() const {
  maze::Grid grid(rows_, columns_);
  std::copy_n(terrain_.data(), rows_ * columns_, &grid[{0, 0}]);
  return grid;
}

}  // namespace pounce::input
