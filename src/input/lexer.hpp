// Step 3: characters to tokens. What only wraps the text is dropped here: comments, code fences,
// and quotes around whole cases. Prose passes through too, so bad text is never an error yet.
#pragma once

#include "input/cursor.hpp"
#include "input/token.hpp"

namespace pounce::input {

class Lexer {
 public:
  explicit Lexer(Source source) : cursor_(std::move(source)) {}

  /// Overwrites `token`, which keeps its storage.
  void read(Token& token);

  /// Forgets the brackets and quotes that prose has left open on this line.
  void forgetProse(Place start);

  Cursor& cursor() { return cursor_; }

 private:
  /// How a string's quotes are written: "a", \"a\" in an escaped case, or ""a"" in a CSV cell.
  enum class Quoting : std::uint8_t { plain, escaped, doubled };

  bool tryToRead(Token& token);
  bool readPunctuation(Token& token, Character next);
  bool readEscape(Token& token, Character backslash);
  bool readQuoted(Token& token, Character quote);
  void readString(Token& token, Character quote, Quoting quoting);
  void appendEscaped(std::string& text);
  void readWord(Token& token);

  bool wrapsCases(Character quote);
  bool hashStartsComment();
  bool skipComment(Token& token);
  void skipFence();
  void skipRestOfLine();

  Cursor cursor_;
  int depth_ = 0;
  char32_t wrapper_ = 0;  ///< The quote that is open around whole cases, if any.
  Place wrapperPlace_;
  /// Whether the last token, commas and line ends aside, was a string or a closing bracket.
  bool afterValue_ = false;
  bool afterCells_ = false;  ///< The last word on this line could be part of a drawing.
};

}  // namespace pounce::input
