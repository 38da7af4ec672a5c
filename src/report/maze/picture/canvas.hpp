// Pixels, and the few shapes that a picture is made of. Drawing is clipped to the canvas.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "report/maze/picture/font.hpp"

namespace pounce::report {

struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
};

/// In pixels, from the top left corner.
struct Point {
  double x = 0;
  double y = 0;
};

double distanceBetween(Point a, Point b);

class Canvas {
 public:
  Canvas(int width, int height, Colour background);

  void fill(int left, int top, int width, int height, Colour colour);
  /// Paints everything within `radius` of the segment, with a smooth edge.
  void stroke(Point from, Point to, double radius, Colour colour);
  void disc(Point centre, double radius, Colour colour) { stroke(centre, centre, radius, colour); }

  /// Each of the font's dots is `dot` pixels wide.
  void write(int left, int top, std::string_view text, int dot, Colour colour);
  static int widthOf(std::string_view text, int dot) {
    return static_cast<int>(text.size()) * (glyphWidth + 1) * dot;
  }

  /// The bytes of a PNG file.
  std::string png() const;

 private:
  int width_;
  int height_;
  std::vector<Colour> pixels_;
};

}  // namespace pounce::report
