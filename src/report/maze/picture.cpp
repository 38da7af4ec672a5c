#include "report/maze/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/resources.hpp"
#include "base/text.hpp"
#include "maze/rules.hpp"
#include "report/maze/picture/legend.hpp"
#include "report/maze/picture/map_painter.hpp"
#include "report/maze/reasons.hpp"

namespace pounce::report {

using namespace maze;

namespace {

bool holdsTerrain(const Grid& grid, Terrain terrain) {
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      if (grid[{row, column}] == terrain) return true;
    }
  }
  return false;
}

std::vector<Pin> pinsOf(const Picture& picture) {
  const Puzzle& puzzle = picture.puzzle;
  std::vector<Pin> pins{{mouseBadge, "mouse", puzzle.mouse}, {catBadge, "cat", puzzle.cat}};
  if (puzzle.food) pins.push_back({foodBadge, "food", *puzzle.food});
  if (picture.line && picture.line->ending == Ending::capture && !picture.line->cut) {
    pins.push_back({captureBadge, "capture", picture.line->cells.back()});
  }
  return pins;
}

Legend legendOf(const Picture& picture, int width, int dot) {
  Legend legend(width, dot);
  legend.addParagraph(fmt::format("Who wins, for each start of the {}:", nameOf(picture.varied)),
                      palette::ink);
  const Tally tally = picture.tally();
  legend.add(palette::mouseWins, "mouse wins: " + grouped(tally.mouse));
  legend.add(palette::catWins, "cat wins: " + grouped(tally.cat));
  if (tally.draw > 0) legend.add(palette::draw, "draw: " + grouped(tally.draw));
  if (holdsTerrain(picture.puzzle.grid, Terrain::wall)) legend.add(palette::wall, "wall");
  if (holdsTerrain(picture.puzzle.grid, Terrain::block)) legend.add(palette::block, "block");
  if (const auto sentence = describeLimitShare(picture.puzzle.rules, picture.limitShare)) {
    legend.addParagraph(*sentence, palette::ink);
  }
  legend.endRow();
  for (const Pin& pin : pinsOf(picture)) {
    legend.add(pin.badge, fmt::format("{} {}", pin.name, cellText(pin.cell)));
  }
  if (picture.line) {
    legend.endRow();
    legend.add(trailOf(Animal::mouse), "mouse's line");
    legend.add(trailOf(Animal::cat), "cat's line");
    legend.addParagraph(describeVerdict({picture.line->winner, picture.line->turns}), palette::ink);
  }
  legend.addParagraph(describeRules(picture.puzzle, picture.preset), palette::block);
  return legend;
}

}  // namespace

Tally Picture::tally() const {
  const auto count = [&](Winner winner) {
    return static_cast<std::uint64_t>(std::count(winners.begin(), winners.end(), winner));
  };
  return {count(Winner::mouse), count(Winner::cat), count(Winner::draw)};
}

std::string Picture::png(const Budget& budget) const {
  // The map is about 1000 pixels a side, but never less than a pixel a cell. Text and marks grow
  // with a larger map.
  const Grid& grid = puzzle.grid;
  const int longerSide = std::max(grid.rows(), grid.columns());
  const int cellSide = std::clamp(1024 / longerSide, 1, 64);
  const int dot = std::max(2, longerSide / 512);
  const int margin = 12 * dot;
  const int mapWidth = grid.columns() * cellSide;
  const int innerWidth = std::max(mapWidth, 320 * dot);
  const int legendTop = grid.rows() * cellSide + 3 * margin / 2;

  const Legend legend = legendOf(*this, innerWidth, dot);
  const int width = innerWidth + 2 * margin;
  const int height = legendTop + legend.height() + margin;
  // This allows for the pixels, and as much again for the PNG encoder.
  requireMemory(budget, 2 * sizeof(Colour) * width * height + winners.size() * sizeof winners[0],
                "painting this picture");
  Canvas canvas(width, height, palette::paper);
  legend.paint(canvas, margin, legendTop);

  const MapPainter map{canvas, puzzle, (width - mapWidth) / 2, margin, cellSide, dot};
  map.paintCells(winners);
  if (line) map.paintLine(*line);
  map.paintPins(pinsOf(*this));
  return canvas.png();
}

}  // namespace pounce::report
