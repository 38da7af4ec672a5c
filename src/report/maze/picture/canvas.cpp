#include "report/maze/picture/canvas.hpp"

#include <png.h>

#include <algorithm>
#include <cmath>

#include "pounce/errors.hpp"

namespace pounce::report {
namespace {

Point nearestOnSegment(Point point, Point from, Point to) {
  const Point way{to.x - from.x, to.y - from.y};
  const double squared = way.x * way.x + way.y * way.y;
  if (squared == 0) return from;
  const double share =
      std::clamp(((point.x - from.x) * way.x + (point.y - from.y) * way.y) / squared, 0.0, 1.0);
  return {from.x + share * way.x, from.y + share * way.y};
}

Colour blended(Colour under, Colour over, double cover) {
  const auto mix = [cover](int a, int b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * cover));
  };
  return {mix(under.red, over.red), mix(under.green, over.green), mix(under.blue, over.blue)};
}

}  // namespace

double distanceBetween(Point a, Point b) { return std::hypot(a.x - b.x, a.y - b.y); }

Canvas::Canvas(int width, int height, Colour background)
    : width_(width), height_(height), pixels_(width * height, background) {}

void Canvas::fill(int left, int top, int width, int height, Colour colour) {
  for (int y = std::max(top, 0); y < std::min(top + height, height_); ++y) {
    for (int x = std::max(left, 0); x < std::min(left + width, width_); ++x) {
      pixels_[y * width_ + x] = colour;
    }
  }
}

void Canvas::stroke(Point from, Point to, double radius, Colour colour) {
  const auto bound = [](double place, int size) {
    return std::clamp(static_cast<int>(place), 0, size);
  };
  const int left = bound(std::min(from.x, to.x) - radius - 1, width_);
  const int right = bound(std::max(from.x, to.x) + radius + 2, width_);
  const int top = bound(std::min(from.y, to.y) - radius - 1, height_);
  const int bottom = bound(std::max(from.y, to.y) + radius + 2, height_);
  for (int y = top; y < bottom; ++y) {
    for (int x = left; x < right; ++x) {
      const Point centre{x + 0.5, y + 0.5};
      const double cover =
          radius + 0.5 - distanceBetween(centre, nearestOnSegment(centre, from, to));
      Colour& pixel = pixels_[y * width_ + x];
      if (cover > 0) pixel = blended(pixel, colour, std::min(cover, 1.0));
    }
  }
}

void Canvas::write(int left, int top, std::string_view text, int dot, Colour colour) {
  for (const char character : text) {
    for (int y = 0; y < glyphHeight; ++y) {
      for (int x = 0; x < glyphWidth; ++x) {
        if (hasDot(character, x, y)) fill(left + x * dot, top + y * dot, dot, dot, colour);
      }
    }
    left += widthOf(" ", dot);
  }
}

std::string Canvas::png() const {
  static_assert(sizeof(Colour) == 3, "libpng reads the pixels as bytes");
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = width_;
  image.height = height_;
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0, nullptr) == 0) {
    throw ResourceError(std::string("cannot encode the picture: ") + image.message);
  }
  bytes.resize(size);
  return bytes;
}

}  // namespace pounce::report
