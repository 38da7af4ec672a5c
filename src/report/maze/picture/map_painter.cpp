#include "report/maze/picture/map_painter.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "maze/rules.hpp"

namespace pounce::report {

using namespace maze;

namespace {

// These sizes are in dots of the legend's font.
constexpr double badgeRadius = 6.5;
constexpr double pinLength = 14;

}  // namespace

Point MapPainter::centreOf(Cell cell) const {
  return {left + (cell.column + 0.5) * cellSide, top + (cell.row + 0.5) * cellSide};
}

void MapPainter::paintCells(const std::vector<std::optional<Winner>>& winners) const {
  const Grid& grid = puzzle.grid;
  // Cells that are large enough to be counted by eye get a gap between them.
  const int gap = cellSide >= 10 ? 1 : 0;
  const int width = grid.columns() * cellSide;
  const int height = grid.rows() * cellSide;
  canvas.fill(left - 2, top - 2, width + 4 - gap, height + 4 - gap, palette::wall);
  canvas.fill(left, top, width - gap, height - gap, palette::paper);
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      const int x = left + column * cellSide;
      const int y = top + row * cellSide;
      const Terrain terrain = grid[{row, column}];
      const int side = cellSide - gap;
      if (const std::optional<Winner> winner = winners[row * grid.columns() + column]) {
        canvas.fill(x, y, side, side, colourOf(*winner));
      } else if (terrain == Terrain::wall) {
        canvas.fill(x - gap, y - gap, side + 2 * gap, side + 2 * gap, palette::wall);
      } else if (terrain == Terrain::block) {
        canvas.fill(x, y, side, side, palette::block);
      }
    }
  }
}

void MapPainter::paintLine(const Line& line) const {
  const std::vector<State> states = statesOf(puzzle, line);
  const double unit = std::max(0.5 * dot, cellSide / 20.0);
  const auto trace = [&](Animal animal, double casing, Colour colour) {
    const double radius = unit * trailOf(animal).width + casing;
    // Large cells have room to show where each jump lands.
    const double stop = cellSide >= 8 * dot ? radius + 1.5 * unit : radius;
    for (std::size_t turn = 1; turn < states.size(); ++turn) {
      const Cell from = cellOf(states[turn - 1], animal);
      const Cell to = cellOf(states[turn], animal);
      if (from == to) continue;
      canvas.stroke(centreOf(from), centreOf(to), radius, colour);
      canvas.disc(centreOf(to), stop, colour);
    }
  };
  for (const Animal animal : {Animal::mouse, Animal::cat}) trace(animal, 0.5 * dot, palette::paper);
  for (const Animal animal : {Animal::mouse, Animal::cat}) trace(animal, 0, trailOf(animal).colour);
}

Point MapPainter::roomiestBeside(Point point, const std::vector<Point>& taken) const {
  constexpr int ways = 8;
  const double reach = pinLength * dot;
  Point best;
  double mostRoom = -std::numeric_limits<double>::infinity();
  for (int way = 0; way < ways; ++way) {
    const double angle = 2 * std::numbers::pi * (way - 1) / ways;
    const Point place{point.x + reach * std::cos(angle), point.y + reach * std::sin(angle)};
    // The margin has room for a badge centred on the map's edge, so only places beyond the edge are
    // penalised.
    double room = std::min({place.x - left, left + puzzle.grid.columns() * cellSide - place.x,
                            place.y - top, top + puzzle.grid.rows() * cellSide - place.y, 0.0});
    double nearest = reach - 1;
    for (const Point other : taken) nearest = std::min(nearest, distanceBetween(place, other));
    room += nearest;
    if (room > mostRoom) {
      mostRoom = room;
      best = place;
    }
  }
  return best;
}

void MapPainter::paintPins(const std::vector<Pin>& pins) const {
  const double radius = badgeRadius * dot;
  std::vector<Point> taken;
  taken.reserve(2 * pins.size());
  for (const Pin& pin : pins) taken.push_back(centreOf(pin.cell));
  for (const Pin& pin : pins) {
    const Point point = centreOf(pin.cell);
    const auto sameCell = [&](const Pin& other) { return other.cell == pin.cell; };
    const bool first = &*std::find_if(pins.begin(), pins.end(), sameCell) == &pin;
    if (first && cellSide >= 2 * radius) {
      pin.badge.paint(canvas, point, std::max(radius, 0.4 * cellSide));
      continue;
    }
    const Point place = taken.emplace_back(roomiestBeside(point, taken));
    if (cellSide < 2 * radius) {
      const double head = std::max(1.75 * dot, 0.35 * cellSide);
      canvas.stroke(point, place, dot, palette::paper);
      canvas.disc(point, head + 0.5 * dot, palette::paper);
      canvas.stroke(point, place, 0.5 * dot, palette::ink);
      canvas.disc(point, head, palette::ink);
    }
    pin.badge.paint(canvas, place, radius);
  }
}

}  // namespace pounce::report
