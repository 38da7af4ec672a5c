// What the readers make of a text, in a form that is short to write down.
#pragma once

#include <string>

#include "input/reader.hpp"

namespace pounce::testing {

/// The cases, parted by " | ", and then "error: ..." or "limit: ..." if one is thrown. The text is
/// read both whole and a byte at a time, which must agree.
std::string gamesIn(const std::string& text);
std::string mazesIn(const std::string& text, const input::MazeSettings& overrides = {});

struct Reading {
  std::string cases;          ///< As above.
  std::string notes;          ///< A line each.
  bool assumesJumps = false;  ///< Some maze has neither jumps nor a preset.
};
/// These read the text once, whole.
std::string graphsIn(const std::string& text);
Reading readGames(const std::string& text);
Reading readMazes(const std::string& text);

}  // namespace pounce::testing
