#pragma once

#include <cstdint>
#include <string>

#include "input/fault.hpp"

namespace pounce::input {

struct Token {
  enum class Kind : std::uint8_t {
    word,      ///< A run of anything that is not spacing or punctuation.
    string,    ///< `text` is what stood between the quotes.
    unclosed,  ///< A quote or comment that is never closed.
    open,      ///< [ { (
    close,     ///< ] } )
    comma,     ///< , ;
    equals,    ///< = :
    newline,
    end,
  };

  Kind kind = Kind::end;
  char symbol = 0;  ///< Which punctuation it is.
  int tabsBefore = 0;
  Place place;
  std::string text;  ///< Of a word or a string.

  bool is(Kind wanted) const { return kind == wanted; }
  bool isScalar() const { return kind == Kind::word || kind == Kind::string; }
  bool endsLine() const { return kind == Kind::newline || kind == Kind::end; }

  /// Where the character that is `count` characters into `text` stands.
  Place placeOf(std::size_t count) const {
    return {place.line,
            place.column + static_cast<std::int64_t>(count) + (is(Kind::string) ? 1 : 0)};
  }
};

}  // namespace pounce::input
