// Step 3 of the reader: characters to tokens. What only wraps the text is dropped here: comments,
// code fences, and quotes around whole cases. The text may include prose, so the lexer rejects
// nothing as bad syntax and leaves that to the parser.
#pragma once

#include "input/code_strings.hpp"
#include "input/cursor.hpp"

namespace pounce::input {

enum class Kind : std::uint8_t {
  word,        ///< A run of anything that is not spacing or punctuation.
  string,      ///< `text` is what stood between the quotes.
  annotation,  ///< A comment of PGN, which belongs to the game.
  unclosed,    ///< A quote or comment that is never closed.
  open,        ///< [ { (
  close,       ///< ] } )
  comma,       ///< , ;
  equals,      ///< = :
  newline,
  end,
};

struct Token {
  Kind kind = Kind::end;
  char symbol = 0;  ///< Which punctuation it is.
  int tabsBefore = 0;
  Location location;
  std::string text;

  bool is(Kind wanted) const { return kind == wanted; }
  bool isScalar() const { return kind == Kind::word || kind == Kind::string; }
  bool isEmptyCell() const { return kind == Kind::string && text.empty(); }  ///< Of a spreadsheet.
  bool endsLine() const { return kind == Kind::newline || kind == Kind::end; }
  /// Where the character that is `count` characters into `text` stands.
  Location locationOf(std::int64_t count) const {
    return {location.line, location.column + count + (is(Kind::string) ? 1 : 0)};
  }
};

/// Some marks mean different things in different texts.
enum class Dialect : std::uint8_t {
  plain,
  moves,  ///< Braces and semicolons after a move hold an annotation.
  pgn,    ///< Used after a tag pair. Braces and semicolons hold an annotation anywhere.
  graph,  ///< `#` and `%` begin comments, and a string is a node's name, letter for letter.
  code,   ///< Source code: quotes open strings, and `#` usually begins a comment.
};

class Lexer {
 public:
  explicit Lexer(Source source) : cursor(std::move(source)) {}

  /// Overwrites `token`, which keeps its storage.
  void read(Token& token);
  /// Forgets the brackets and quotes that the prose from `start` on has left open.
  void forgetProse(Location start);

  Cursor cursor;
  Dialect dialect = Dialect::plain;
  std::u32string_view margin;  ///< Marks that mean nothing at the start of a line.

 private:
  /// How a string's quotes are written: "a", \"a\" in an escaped case, or ""a"" in a CSV cell.
  enum class Quoting : std::uint8_t { plain, escaped, doubled };

  // Each of these returns false if it skipped text without making a token.
  [[gnu::always_inline]] inline bool tryToRead(Token& token);
  bool readEscape(Token& token, Character backslash);
  bool readQuoted(Token& token, Character quote);
  bool readBlockComment(Token& token, std::string_view closer);
  bool skipLine();
  bool readBackticks(Token& token);
  bool readPunctuation(Token& token, Kind kind);
  bool readWord(Token& token);
  bool readString(Token& token, Character quote, Quoting quoting);
  bool readLongString(Token& token, std::string_view closer);
  bool resumeString(Token& token);
  void appendEscaped(std::string& text, bool verbatim);
  bool skipGoType();
  bool readHash(Token& token);

  std::string lineAhead(std::size_t most = 32);
  bool wrapsCases(Character quote);
  bool hashStartsComment();
  bool slashStartsComment();
  bool startsAnnotation(char32_t mark);

  int depth_ = 0;
  char32_t wrapper_ = 0;  ///< The quote that is open around whole cases, if any.
  Location wrapperStart_;
  CodeStrings codeStrings_;
  bool afterPrefix_ = false;   ///< The last token of code was a string's prefix, such as `f`.
  bool wantsOperand_ = false;  ///< In code, a backtick here opens a string and is no Markdown.
  bool atLineStart_ = true;
  bool afterValue_ = false;  ///< After a string or a bracket, commas and line ends aside.
  bool afterCells_ = false;  ///< The last word on this line could be part of a drawing.
  bool afterWord_ = false;
  bool afterMove_ = false;
  bool afterNumber_ = false;  ///< The last token was a move number, such as "12." or "3...".
};

}  // namespace pounce::input
