#include "input/code_strings.hpp"

#include <utility>

#include "input/parse_error.hpp"

namespace pounce::input {

void CodeStrings::skipLongString(Cursor& cursor, std::string_view closer, int depth) {
  std::string_view before;
  for (Character next = cursor.peek(); next.code != Character::end; next = cursor.peek()) {
    if (cursor.lookAhead(closer.size()) == closer) return cursor.skip(closer.size());
    cursor.advance(next);
    if (next.code == '\\' && cursor.peek().code != Character::end) cursor.skip();
    if (next.code == '{' && entersCode(cursor, before, closer, depth)) return;
    before = next.code == '$' ? "$" : "";
  }
}

bool CodeStrings::entersCode(Cursor& cursor, std::string_view textBefore, std::string_view closer,
                             int depth) {
  if (!isFormatted_ && !textBefore.ends_with('$')) return false;
  // In a formatted string, two braces stand for one that opens nothing.
  if (isFormatted_ && cursor.peek().code == '{') {
    cursor.skip();
    return false;
  }
  if (open_.size() == maxNesting) return false;
  open_.push_back({std::string(closer), depth, isFormatted_});
  return true;
}

std::string CodeStrings::leaveCode() {
  Interpolation ended = std::move(open_.back());
  open_.pop_back();
  isFormatted_ = ended.isFormatted;
  return std::move(ended.closer);
}

}  // namespace pounce::input
