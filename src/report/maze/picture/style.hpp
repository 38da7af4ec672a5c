// How things look, on the map and in its legend alike.
#pragma once

#include <string_view>

#include "pounce/maze.hpp"
#include "report/maze/picture/canvas.hpp"

namespace pounce::report {

/// Blue and orange stay distinct under every common colour blindness. The fills also differ in
/// lightness, and marks carry letters, so that a grey print is still readable.
namespace palette {
inline constexpr Colour paper{255, 255, 255};
inline constexpr Colour ink{25, 28, 33};
inline constexpr Colour wall{52, 56, 64};
inline constexpr Colour block{112, 116, 124};
inline constexpr Colour mouseWins{86, 160, 224};
inline constexpr Colour catWins{250, 196, 112};
inline constexpr Colour draw{232, 232, 232};
inline constexpr Colour mouse{0, 52, 140};
inline constexpr Colour cat{190, 66, 0};
inline constexpr Colour food{245, 232, 80};
}  // namespace palette

constexpr Colour colourOf(maze::Winner winner) {
  if (winner == maze::Winner::draw) return palette::draw;
  return winner == maze::Winner::mouse ? palette::mouseWins : palette::catWins;
}

/// A disc with a letter.
struct Badge {
  std::string_view letter;
  Colour fill;
  Colour ink;

  void paint(Canvas& canvas, Point centre, double radius) const {
    const int dot = static_cast<int>(radius / 6);
    canvas.disc(centre, radius, palette::paper);
    canvas.disc(centre, radius - 0.5 * dot, palette::ink);
    canvas.disc(centre, radius - dot, fill);
    canvas.write(static_cast<int>(centre.x) - glyphWidth * dot / 2,
                 static_cast<int>(centre.y) - capitalHeight * dot / 2, letter, dot, ink);
  }
};

inline constexpr Badge mouseBadge{"M", palette::mouse, palette::paper};
inline constexpr Badge catBadge{"C", palette::cat, palette::paper};
inline constexpr Badge foodBadge{"F", palette::food, palette::ink};
inline constexpr Badge captureBadge{"X", palette::paper, palette::ink};

/// The mouse's line is the wider and lies below, so both show where they run together.
struct Trail {
  Colour colour;
  double width;  ///< As a multiple of the picture's line width.
};

constexpr Trail trailOf(maze::Animal animal) {
  return animal == maze::Animal::cat ? Trail{palette::cat, 1} : Trail{palette::mouse, 2};
}

}  // namespace pounce::report
