#include "input/lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "base/encoding.hpp"
#include "input/keys.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

using ByteSet = std::array<bool, 256>;

constexpr ByteSet printableExcept(std::string_view excluded) {
  ByteSet set{};
  for (int byte = ' '; byte < 0x7f; ++byte) set[byte] = excluded.find(char(byte)) == excluded.npos;
  return set;
}

constexpr ByteSet wordBytes = printableExcept(" []{}(),;=:\"'`\\&<");
constexpr ByteSet stringBytes = printableExcept("\"'\\&<{");

std::size_t endOfRun(std::string_view text, std::size_t at, const ByteSet& bytes) {
  while (at < text.size() && bytes[static_cast<unsigned char>(text[at])]) ++at;
  return at;
}

/// Appends a whole run of these bytes at once, which is far quicker than a character at a time.
[[gnu::always_inline]] inline void appendRun(Cursor& cursor, const ByteSet& bytes,
                                             std::string& text) {
  const std::string_view ready = cursor.ready();
  const std::size_t count = endOfRun(ready, 0, bytes);
  text += ready.substr(0, count);
  cursor.skipPlain(count);
}

/// A fast path for the commas, colons and plain strings that make up most of a line in brackets.
/// They mean the same in any context. Returns false for anything else.
bool readPlainJson(Cursor& cursor, Token& token) {
  const std::string_view ready = cursor.ready();
  if (ready.empty()) return false;
  std::size_t last = 0;
  if (ready[0] == ',' || ready[0] == ':') {
    token.kind = ready[0] == ',' ? Kind::comma : Kind::equals;
    token.symbol = ready[0];
  } else {
    if (ready[0] != '"') return false;
    last = endOfRun(ready, 1, stringBytes);
    if (last == 1 || last == ready.size() || ready[last] != '"') return false;
    token.kind = Kind::string;
    token.text.append(ready.data() + 1, last - 1);
  }
  token.location = cursor.location();
  cursor.skipPlain(last + 1);
  return true;
}

bool endsValue(Character character) { return character.endsLine() || character.isOneOf(U",;]})"); }

/// Whether this word is a move, or a mark of PGN that follows one. `didBefore` is the answer for
/// the word before it.
[[gnu::noinline]] bool endsInMove(std::string_view text, bool didBefore) {
  const std::string_view word = text.substr(text.rfind('.') + 1);
  return squarePair(word) || (didBefore && (looksNumeric(text) || isGlyph(word) || isResult(word)));
}

}  // namespace

void Lexer::read(Token& token) {
  token.text.clear();
  token.symbol = 0;
  token.tabsBefore = 0;
  bool found = depth_ > 0 && !atLineStart_ && readPlainJson(cursor, token);
  while (!found) found = tryToRead(token);
  if (dialect == Dialect::code) {
    afterPrefix_ = token.is(Kind::word) && isAmong(token.text, "f F rf fr $ $@ @$");
    wantsOperand_ = token.symbol == '=' || token.symbol == '(' || token.symbol == '[' ||
                    isAmong(token.text, "+ return") || (token.symbol == ',' && !afterWord_);
  }
  if (!token.is(Kind::comma)) afterCells_ = token.is(Kind::word) && isCells(token.text);
  afterWord_ = token.is(Kind::word);
  atLineStart_ = token.is(Kind::newline);
  if (!token.is(Kind::comma) && !atLineStart_)
    afterValue_ = token.is(Kind::string) || token.is(Kind::close);
  if (dialect != Dialect::moves || atLineStart_ || token.is(Kind::annotation)) return;
  if (token.symbol == '(' || token.symbol == ')') return;
  afterNumber_ = token.text.ends_with('.') && holdsOnly(token.text, "0123456789.");
  const bool mayBeMove = afterMove_ || token.text.size() >= 4;
  afterMove_ =
      token.is(Kind::word) && depth_ == 0 && mayBeMove && endsInMove(token.text, afterMove_);
}

void Lexer::forgetProse(Location start) {
  depth_ = 0;
  if (wrapperStart_.line == start.line && wrapperStart_.column >= start.column) wrapper_ = 0;
}

bool Lexer::tryToRead(Token& token) {
  Character next = cursor.peek();
  for (; next.isSpace() || (atLineStart_ && next.isOneOf(margin)); next = cursor.peek()) {
    token.tabsBefore += next.code == '\t' ? 1 : 0;
    cursor.advance(next);
  }
  token.location = cursor.location();
  switch (next.code) {
    case Character::end:
      token.kind = wrapper_ != 0 ? Kind::unclosed : Kind::end;
      if (std::exchange(wrapper_, 0) != 0) token.location = wrapperStart_;
      return true;
    case '\n':
      // Two line ends make a blank line, and more add nothing.
      if (const std::string_view ready = cursor.ready(); ready.starts_with("\n\n\n"))
        cursor.skipLineFeeds(std::min(ready.find_first_not_of('\n'), ready.size()) - 2);
      return readPunctuation(token, Kind::newline);
    case '"':
    case '\'': return readQuoted(token, next);
    case '\\': return readEscape(token, next);
    case '`': return readBackticks(token);
    case '#': return readHash(token);
    case '%':
      return atLineStart_ && dialect != Dialect::plain && dialect != Dialect::code
                 ? skipLine()
                 : readWord(token);
    case '!': return atLineStart_ && lineAhead().starts_with('[') ? skipLine() : readWord(token);
    case '/':
      if (cursor.peek(next.length).code == '*') return readBlockComment(token, "*/");
      return slashStartsComment() ? skipLine() : readWord(token);
    case '>':  // Markdown's quotation.
      if (!atLineStart_ || cursor.peek(next.length).code == '>') return readWord(token);
      cursor.advance(next);
      return false;
    case '=':  // "==" and "=>" lead to an expected answer; they name nothing.
      if (cursor.peek(next.length).isOneOf(U"=>")) return readWord(token);
      [[fallthrough]];
    case ':': return readPunctuation(token, Kind::equals);
    case ';':
      if (startsAnnotation(';')) return readBlockComment(token, "\n");
      [[fallthrough]];
    case ',': return readPunctuation(token, Kind::comma);
    case '{':
      if (startsAnnotation('{')) return readBlockComment(token, "}");
      [[fallthrough]];
    case '[':
      if (skipGoType()) return false;
      ++depth_;
      [[fallthrough]];
    case '(': return readPunctuation(token, Kind::open);
    case '}':
      if (codeStrings_.leavesCodeAt(depth_)) return resumeString(token);
      [[fallthrough]];
    case ']': depth_ = std::max(depth_ - 1, 0); [[fallthrough]];
    case ')': return readPunctuation(token, Kind::close);
    default: return readWord(token);
  }
}

inline bool Lexer::readPunctuation(Token& token, Kind kind) {
  const Character next = cursor.peek();
  token.kind = kind;
  token.symbol = static_cast<char>(next.code);
  cursor.advance(next);
  return true;
}

/// Outside a string, `\n`, `\r`, `\t` and `\"` are left over from one that held the whole text, and
/// `\[` is Markdown's bracket.
bool Lexer::readEscape(Token& token, Character backslash) {
  const Character next = cursor.peek(backslash.length);
  if (!next.isOneOf(U"\"'nrt[]")) return readWord(token);
  cursor.advance(backslash);
  if (next.isOneOf(U"[]")) return false;
  cursor.advance(next);
  if (next.isQuote()) return readString(token, next, Quoting::escaped);
  token.kind = Kind::newline;
  token.tabsBefore += next.code == 't' ? 1 : 0;
  return next.code != 't';
}

bool Lexer::readQuoted(Token& token, Character quote) {
  const bool wraps =
      depth_ == 0 && wrapper_ == 0 &&
      (dialect != Dialect::code || token.location.line + token.location.column == 2) &&
      wrapsCases(quote);
  cursor.advance(quote);
  codeStrings_.begin(afterPrefix_);
  if (wraps) {
    wrapper_ = quote.code;
    wrapperStart_ = token.location;
    return false;
  }
  if (const Character second = cursor.peek(); second.code == quote.code) {
    const Character third = cursor.peek(second.length);
    const bool isFence = third.code == quote.code && (depth_ == 0 || dialect == Dialect::code);
    // Python's triple quotes hold a string in code, and only wrap the text of a case.
    if (isFence && dialect == Dialect::code) {
      cursor.skip(2);
      return readLongString(token, std::string(3, static_cast<char>(quote.code)));
    }
    if (isFence || (wrapper_ == quote.code && !endsValue(third))) {
      cursor.skip(isFence ? 2 : 1);
      return !isFence && readString(token, quote, Quoting::doubled);
    }
  }
  if (depth_ == 0 && wrapper_ == quote.code) {
    wrapper_ = 0;
    return false;
  }
  return readString(token, quote, Quoting::plain);
}

/// Whether this quote wraps whole cases instead of opening a string. It does if a bracket, an
/// equals sign, a backslash or a line end comes before the matching quote.
bool Lexer::wrapsCases(Character quote) {
  constexpr std::size_t farthest = 4 * maze::maxSide;
  for (std::size_t offset = quote.length; offset < farthest;) {
    const Character next = cursor.peek(offset);
    if (next.code == quote.code || next.code == Character::end) return false;
    if (next.isQuote() && offset == quote.length) return true;
    if (next.isOneOf(U"[{=\\\n")) return true;
    offset += next.length;
  }
  return false;
}

bool Lexer::readString(Token& token, Character quote, Quoting quoting) {
  token.kind = Kind::string;
  // An editor may curl only the closing quote, so a curly quote at the end of a value closes a
  // string. A pair of curly quotes inside plain ones is just text.
  bool inCurlyPair = false;
  // The name of a node, and the value of a tag such as [White "O’Neil"], keep their look-alikes.
  const bool inTag =
      afterWord_ && depth_ == 1 && (dialect == Dialect::moves || dialect == Dialect::pgn);
  const bool verbatim = (dialect == Dialect::graph || inTag) && !quote.isDisguised();
  while (true) {
    appendRun(cursor, stringBytes, token.text);
    const Character next = cursor.peek();
    if (next.endsLine() && !cursor.ready().starts_with('<')) break;
    const std::string_view written = cursor.ready().substr(0, next.length);
    cursor.advance(next);
    if (verbatim && next.isDisguised()) {
      token.text += written;
      continue;
    }
    if (next.code == '{' && dialect == Dialect::code &&
        codeStrings_.entersCode(cursor, token.text, quote.code == '"' ? "\"" : "'", depth_))
      return true;
    if (next.code == '\\') {
      if (quoting == Quoting::escaped && cursor.peek().code == quote.code) {
        cursor.skip();
        return true;
      }
      appendEscaped(token.text, verbatim);
      continue;
    }
    if (next.code == quote.code) {
      if (quoting == Quoting::doubled && cursor.peek().code == quote.code) cursor.skip();
      if (!next.isDisguised() || quote.isDisguised()) return true;
      if (!std::exchange(inCurlyPair, true) && endsValue(cursor.peek())) return true;
    }
    appendCharacter(token.text, next.code);
  }
  token.kind = Kind::unclosed;
  return true;
}

/// Reads a string of code that may span lines. The token is `unclosed` and has no text, so that it
/// is never accepted as an argument.
bool Lexer::readLongString(Token& token, std::string_view closer) {
  token.kind = Kind::unclosed;
  codeStrings_.skipLongString(cursor, closer, depth_);
  return true;
}

bool Lexer::resumeString(Token& token) {
  const std::string closer = codeStrings_.leaveCode();
  cursor.skip();
  if (closer != "\"" && closer != "'") return readLongString(token, closer);
  return readString(token, {static_cast<char32_t>(closer[0]), 1}, Quoting::plain);
}

/// What follows a backslash in a string. An escape that is not known stays as it was written.
void Lexer::appendEscaped(std::string& text, bool verbatim) {
  const Character next = cursor.peek();
  if (next.endsLine()) return text.push_back('\\');
  cursor.advance(next);
  if (next.code == 'n' || next.code == 'r') return text.push_back('\n');
  if (next.code == 't') return text.push_back('\t');
  const std::string_view digits = next.code == 'u' ? cursor.lookAhead(4) : "";
  if (std::uint32_t code = 0; digits.size() == 4 && parseAll(digits, code, 16)) {
    cursor.skipPlain(4);
    // JSON writes a character past U+FFFF as two halves.
    const std::string_view rest = code >> 10 == 0xd800 >> 10 ? cursor.lookAhead(6) : "";
    if (std::uint32_t low = 0; rest.size() == 6 && rest.starts_with("\\u") &&
                               parseAll(rest.substr(2), low, 16) && low >> 10 == 0xdc00 >> 10) {
      cursor.skipPlain(6);
      code = 0x10000 + ((code & 0x3ff) << 10 | (low & 0x3ff));
    }
    return appendCharacter(text, code == 0xa0 && !verbatim ? ' ' : code);
  }
  if (!next.isOneOf(U"\"'\\/")) text += '\\';
  appendCharacter(text, next.code);
}

bool Lexer::readWord(Token& token) {
  token.kind = Kind::word;
  std::string& text = token.text;
  for (Character next = cursor.peek();;) {
    appendCharacter(text, next.code);
    cursor.advance(next);
    appendRun(cursor, wordBytes, text);
    next = cursor.peek();
    if (next.endsLine() || next.isSpace()) return true;
    if (next.code >= 0x7f || next.code < ' ' || wordBytes[next.code] || next.isOneOf(U"&<"))
      continue;
    // Punctuation ends a word, except in "===", "std::string" and "cat's".
    const bool afterLetter = isAsciiLetter(text.back());
    const bool joins =
        (next.code == '=' && text.back() == '=') ||
        (next.code == ':' && (text.back() == ':' || cursor.peek(next.length).code == ':')) ||
        (next.code == '\'' && afterLetter && isAsciiLetter(cursor.peek(next.length).code) &&
         (dialect != Dialect::code || !isAmong(text, "f r b u rf fr")));
    // Go's generated tests wrap the arguments of each row in `args{...}`.
    if (next.code == '{' && text == "args" && dialect != Dialect::code) {
      text.clear();
      return false;
    }
    if (!joins) return true;
  }
}

/// About `most` bytes after the next character. It stops at a line end, a double quote or a closing
/// brace, any of which may end the case.
std::string Lexer::lineAhead(std::size_t most) {
  std::string line;
  for (std::size_t offset = cursor.peek().length; line.size() < most;) {
    const Character next = cursor.peek(offset);
    if (next.endsLine() || next.code == '"' || next.code == '}') break;
    appendCharacter(line, next.code);
    offset += next.length;
  }
  return line;
}

/// Go writes the type of a list before it, as in []string{"M.F"}.
bool Lexer::skipGoType() {
  std::size_t length = 0;
  while (cursor.peek(length).code == '[' && cursor.peek(length + 1).code == ']') {
    length += 2;
    if (length > 8) return false;
  }
  if (length == 0 || !cursor.peek(length).isOneOf(U"si")) return false;
  const std::string_view name = cursor.peek(length).code == 's' ? "string" : "int";
  if (!cursor.lookAhead(length + name.size()).ends_with(name)) return false;
  cursor.skipPlain(length + name.size());
  return true;
}

}  // namespace pounce::input
