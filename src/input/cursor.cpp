#include "input/cursor.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "base/text.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

/// Byte-order and direction marks, joiners, the soft hyphen, and the end mark of DOS.
constexpr std::u32string_view noWidth = U"\u200b\u200c\u200d\u200e\u200f\ufeff\u2060\u00ad\x1a";

char32_t plainForm(Character character) {
  const char32_t code = character.code;
  if (character.isOneOf(U"\r\f\v\x85\u2028\u2029")) return '\n';
  if (code < 0x80) return code;
  if ((code >= 0x2000 && code <= 0x200a) || character.isOneOf(U"\u00a0\u202f\u205f\u3000"))
    return ' ';
  if (character.isOneOf(U"“”„‟″«»")) return '"';
  if (character.isOneOf(U"‘’‚‛′")) return '\'';
  if (character.isOneOf(U"‐‑‒–—−→")) return '-';
  if (code == U'×') return 'x';
  return code >= U'！' && code <= U'～' ? code - U'！' + '!' : code;
}

/// 0 if the name is not an entity.
char32_t entityCode(std::string_view name) {
  if (name.starts_with('#')) {
    const bool hex = name.starts_with("#x") || name.starts_with("#X");
    name.remove_prefix(hex ? 2 : 1);
    std::uint32_t code = 0;
    if (!parseAll(name, code, hex ? 16 : 10)) return 0;
    return code <= 0x10ffff && code >> 11 != 0xd800 >> 11 ? code : 0;
  }
  static const std::vector<std::string_view> names = splitWords(
      "quot apos amp lt gt nbsp ensp emsp thinsp hellip ldquo rdquo lsquo rsquo ndash mdash minus "
      "rarr lbrack rbrack lsqb rsqb lbrace rbrace lpar rpar comma equals colon num ast period "
      "times");
  constexpr std::u32string_view codes = U"\"'&<>    …“”‘’----[][]{}(),=:#*.x";
  const std::size_t index = std::ranges::find(names, name) - names.begin();
  return index < codes.size() ? codes[index] : 0;
}

}  // namespace

void Cursor::checkCaseSize() const {
  if (dropped_ + position_ - caseStart_ <= mostCaseBytes) return;
  throw LimitError(location_, "the case is longer than the limit of {}", sizeText(mostCaseBytes));
}

int Cursor::byteAt(std::size_t offset) {
  while (position_ + offset >= text_.size()) {
    checkCaseSize();
    if (ended_) return -1;
    text_.erase(0, position_);
    dropped_ += position_;
    position_ = 0;
    std::array<char, 1 << 16> bytes;
    const std::size_t count = source_.read(bytes.data(), bytes.size());
    ended_ = count == 0;
    decoder_.decode({bytes.data(), count}, text_);
  }
  return static_cast<unsigned char>(text_[position_ + offset]);
}

Character Cursor::entityAt(std::size_t offset) {
  constexpr std::uint32_t longest = 24;
  std::string name;
  for (std::uint32_t length = 2; length <= longest; ++length) {
    const int byte = byteAt(offset + length - 1);
    if (byte == '#' || std::isalnum(byte) != 0) {
      name += static_cast<char>(byte);
      continue;
    }
    const char32_t code = byte == ';' ? entityCode(std::exchange(name, {})) : 0;
    if (code == 0) break;
    // A page that was escaped twice has "&amp;quot;".
    if (code != '&' || std::isspace(byteAt(offset + length)) != 0) return {code, length};
  }
  return {'&', 1};
}

Character Cursor::tagAt(std::size_t offset) {
  std::string tag;
  for (int byte; (byte = byteAt(offset + 1 + tag.size())) != '>'; tag += static_cast<char>(byte)) {
    if (byte < ' ' || byte == '<' || tag.size() == 512) return {'<', 1};
  }
  const std::size_t start = tag.starts_with('/') ? 1 : 0;
  const std::string name = tag.substr(start, tag.find_first_of(" /", start) - start);
  const auto length = static_cast<std::uint32_t>(tag.size() + 2);
  if (isAmong(name, "a b i u em strong code tt span font sup img")) return {' ', length};
  if (isAmong(name, "p br hr pre div ul ol li h1 h2 h3 h4 blockquote")) return {'\n', length};
  return {'<', 1};
}

Character Cursor::peekSlowly(std::size_t offset) {
  // Zero-width marks are skipped as part of the next character, up to a bound on the lookahead.
  constexpr std::uint32_t mostSkipped = 96;
  for (std::uint32_t skipped = 0;;) {
    const int byte = byteAt(offset + skipped);
    if (byte < 0) return {Character::end, skipped};
    const auto [code, length] = firstCharacter(ready().substr(offset + skipped));
    Character next{code, static_cast<std::uint32_t>(length)};
    if (byte == '&') next = entityAt(offset + skipped);
    if (byte == '<') next = tagAt(offset + skipped);
    if (byte == '\r' && byteAt(offset + skipped + 1) == '\n') next.length = 2;
    skipped += next.length;
    if (!next.isOneOf(noWidth) || skipped > mostSkipped) return {plainForm(next), skipped};
  }
}

void Cursor::advanceSlowly(Character character) {
  const std::string_view bytes = ready().substr(0, character.length);
  position_ += character.length;
  const bool markup = bytes.ends_with(';') || bytes.ends_with('>');
  location_.column += markup ? character.length : 1;
  if (character.code == '\n' && !markup) location_ = {location_.line + 1, 1};
}

}  // namespace pounce::input
