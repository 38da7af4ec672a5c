// The part of the lexer that tells comments and Markdown's fences from the text of a case.
#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "input/lexer.hpp"
#include "input/words.hpp"

namespace pounce::input {

/// Reads a word or a comment that starts with `#`. A preprocessor directive can change which code
/// runs, so it is not dropped like a comment but becomes the token "#if".
bool Lexer::readHash(Token& token) {
  if (!hashStartsComment()) return readWord(token);
  const std::string line = dialect == Dialect::code && atLineStart_ ? lineAhead() : "";
  skipLine();
  if (!isAmong(line.substr(0, line.find(' ')), "if ifdef ifndef elif else endif define"))
    return false;
  token.kind = Kind::word;
  token.text = "#if";
  return true;
}

/// `#` is also a wall, so it starts a comment only where no wall can stand, or before prose.
bool Lexer::hashStartsComment() {
  if (dialect == Dialect::graph) return true;
  if (dialect == Dialect::code && codeStrings_.isInCode()) return false;
  if (depth_ > 0 ? afterValue_ : dialect == Dialect::code) return true;
  if (afterCells_) return false;
  const std::string line = lineAhead();
  if (dialect == Dialect::code) return !isCells(line.substr(0, 1)) && !line.starts_with(',');
  if (!line.starts_with(' ') && !line.starts_with('\t')) return false;
  return isProseWord(
      {line.begin() + 1, std::find_if_not(line.begin() + 1, line.end(), isAsciiLetter)});
}

/// Two slashes begin a comment, with two exceptions. A line of slashes alone may be a row of a
/// drawing, and "8 // 2" is Python's division.
bool Lexer::slashStartsComment() {
  const std::string line = lineAhead();
  if (dialect == Dialect::code && afterWord_ && line.starts_with('/')) {
    const std::string_view operand =
        std::string_view(line).substr(1, line.find_first_of(",)#") - 1);
    if (const auto words = splitWords(operand); words.size() == 1 && looksNumeric(words[0]))
      return false;
  }
  const bool mayBeRow = atLineStart_ && depth_ == 0 && dialect == Dialect::plain && line.size() > 1;
  return line.starts_with('/') && !(mayBeRow && holdsOnly(line, "/"));
}

/// Whether this brace or semicolon begins a comment of PGN. Elsewhere braces hold lists and
/// objects, and a semicolon separates requests.
bool Lexer::startsAnnotation(char32_t mark) {
  if (depth_ > 0 || (dialect != Dialect::moves && dialect != Dialect::pgn)) return false;
  if (dialect == Dialect::pgn || (afterMove_ && mark == '{'))
    return !atLineStart_ || !lineAhead().empty();
  if (!atLineStart_ && !afterMove_ && (!afterNumber_ || mark != '{')) return false;
  const std::string line = lineAhead();
  const std::vector<std::string_view> words = splitAt(line, " \t,;");
  return !words.empty() && (isAsciiLetter(words[0][0]) || (words[0][0] & 0x80) != 0) &&
         !looksLikeMoves(words[0]) && !isAnswerWord(words[0]) &&
         line.find_first_of(":=") == std::string::npos;
}

/// A comment of PGN makes a token, whose text is as it was written. A comment of C is dropped.
bool Lexer::readBlockComment(Token& token, std::string_view closer) {
  cursor.skip(closer.size());
  token.kind = Kind::annotation;
  for (char32_t last = 0;;) {
    const Character next = cursor.peek();
    if (closer == "\n" && next.endsLine()) return true;
    if (next.code == Character::end) token.kind = Kind::unclosed;
    const std::string_view bytes = cursor.ready().substr(0, next.length);
    cursor.advance(next);
    if (token.is(Kind::unclosed) || (closer == "}" && next.code == '}')) return true;
    if (closer == "*/" && std::exchange(last, next.code) == '*' && next.code == '/') return false;
    if (closer != "*/") token.text += bytes;
  }
}

/// Skips Markdown's backticks, and the name of a language after three of them. In code, backticks
/// may also hold a string.
bool Lexer::readBackticks(Token& token) {
  if (dialect == Dialect::code && wantsOperand_) {
    cursor.skip();
    codeStrings_.begin(false);
    return readLongString(token, "`");
  }
  int ticks = 0;
  for (; cursor.peek(cursor.peek().length).code == '`'; ++ticks) cursor.skip();
  std::string name = ticks >= 2 ? lineAhead() : "";
  const bool alone = cursor.peek(1 + name.size()).endsLine();
  std::erase(name, ' ');
  cursor.skip();
  return alone && (isProseWord(name) || isAmong(folded(name), "c python3")) && skipLine();
}

bool Lexer::skipLine() {
  for (Character next = cursor.peek(); !next.endsLine(); next = cursor.peek()) {
    // In quotes around the whole text, an escape ends the line.
    if (wrapper_ != 0 && next.code == '\\' && cursor.peek(next.length).code == 'n') break;
    cursor.advance(next);
  }
  return false;
}

}  // namespace pounce::input
