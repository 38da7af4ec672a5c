#pragma once

#include <cstdint>

#include "input/grid.hpp"
#include "input/keys.hpp"
#include "input/reader.hpp"

namespace pounce::input {

/// A case as far as it has been read. Only the parts of its subject are used.
struct Draft {
  Place place;  ///< Of its grid, moves or position, or else of its first part.
  SnailsCase snails;
  GridDraft grid;
  MazeSettings settings;

  bool empty() const { return keys_ == 0; }
  bool has(Key key) const { return (keys_ >> static_cast<int>(key) & 1) != 0; }
  void mark(Key key, Place where) {
    if (empty() || key == Key::grid || key == Key::moves) place = where;
    keys_ |= 1U << static_cast<int>(key);
  }

  /// Keeps the grid's storage for the next case.
  void clear() {
    keys_ = 0;
    snails = {};
    grid.clear();
    settings = {};
  }

 private:
  std::uint32_t keys_ = 0;
};

}  // namespace pounce::input
