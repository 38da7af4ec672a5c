#include "input/plain_maze.hpp"

#include <charconv>
#include <cstring>

namespace pounce::input {
namespace {

/// Each call takes what it names from the front of the text, and says whether that was there.
struct PlainText {
  std::string_view left;

  [[gnu::always_inline]] bool take(std::string_view text) {
    // Unlike `starts_with`, this compiles to a few comparisons of machine words.
    if (left.size() < text.size() || std::memcmp(left.data(), text.data(), text.size()) != 0)
      return false;
    left.remove_prefix(text.size());
    return true;
  }

  /// Many writers of JSON put a space after a comma or a colon.
  [[gnu::always_inline]] bool takeSpaced(std::string_view text) {
    if (!take(text)) return false;
    take(" ");
    return true;
  }

  bool takeRows(GridBuilder& grid) {
    do {
      if (!take("\"")) return false;
      const std::size_t cells = grid.addPlainRow(left);
      left.remove_prefix(cells);
      if (cells == 0 || !take("\"")) return false;
    } while (takeSpaced(","));
    return true;
  }

  bool takeJump(int& jump) {
    const auto [end, error] = std::from_chars(left.data(), left.data() + left.size(), jump);
    left.remove_prefix(end - left.data());
    return error == std::errc() && jump >= 1 && jump <= maze::maxJump;
  }
};

}  // namespace

bool readPlainMaze(Cursor& cursor, PartialCase& partial) {
  PlainText text{cursor.ready()};
  if (!text.take("\n") && !text.take("\r\n")) return false;
  const std::string_view line = text.left;
  if (!text.takeSpaced(R"({"grid":)")) return false;
  const Location start{cursor.location().line + 1, text.left.data() - line.data() + 1};
  int catJump = 0;
  int mouseJump = 0;
  if (!(text.take("[") && text.takeRows(partial.grid) && text.takeSpaced("],") &&
        text.takeSpaced(R"("catJump":)") && text.takeJump(catJump) && text.takeSpaced(",") &&
        text.takeSpaced(R"("mouseJump":)") && text.takeJump(mouseJump) && text.take("}"))) {
    partial.grid = {};
    return false;
  }
  for (const Key key : {Key::grid, Key::catJump, Key::mouseJump}) partial.mark(key, start);
  partial.settings.catJump = catJump;
  partial.settings.mouseJump = mouseJump;
  cursor.skip();
  cursor.skipPlain(line.size() - text.left.size());
  return true;
}

}  // namespace pounce::input
