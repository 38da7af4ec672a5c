// The strings of source code that a plain string's rules do not cover: those that span lines, and
// those that hold code, as Python's f"{canMouseWin(grid, 1, 2)}" does. The lexer makes tokens of
// such code, since a call may stand in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "input/cursor.hpp"

namespace pounce::input {

/// In each method, `depth` is the number of brackets that the lexer has open.
class CodeStrings {
 public:
  /// Call this at the start of a string. `isFormatted` means that it has a prefix such as `f`.
  void begin(bool isFormatted) { isFormatted_ = isFormatted; }

  /// Passes over a string that may span lines, up to its `closer` or to code within it.
  void skipLongString(Cursor& cursor, std::string_view closer, int depth);

  /// The cursor is just past a brace, which follows `textBefore` in a string. True if code begins
  /// here, as it does after f"{ and after "${.
  bool entersCode(Cursor& cursor, std::string_view textBefore, std::string_view closer, int depth);
  bool isInCode() const { return !open_.empty(); }
  /// Whether a closing brace at this depth leads back into a string.
  bool leavesCodeAt(int depth) const { return isInCode() && open_.back().depth == depth; }
  /// Goes back into that string, and returns the quotes that will close it.
  std::string leaveCode();

 private:
  struct Interpolation {
    std::string closer;
    int depth;
    bool isFormatted;
  };

  std::vector<Interpolation> open_;
  bool isFormatted_ = false;
};

}  // namespace pounce::input
