// Step 2 of the reader: UTF-8 to the characters that were meant. Editors and web pages replace
// quotes, spaces and dashes with look-alikes and entities; here they get their plain forms back,
// and HTML tags become spacing.
#pragma once

#include <string>
#include <string_view>

#include "base/encoding.hpp"
#include "input/parse_error.hpp"
#include "input/reader.hpp"

namespace pounce::input {

struct Character {
  static constexpr char32_t end = 0x110000;
  /// Stands for three dots, but takes one column.
  static constexpr char32_t ellipsis = U'…';

  char32_t code = end;
  std::uint32_t length = 0;  ///< In bytes of the text.

  bool isOneOf(std::u32string_view codes) const { return codes.find(code) != codes.npos; }
  bool endsLine() const { return code == '\n' || code == end; }
  bool isSpace() const { return code == ' ' || code == '\t'; }
  bool isQuote() const { return code == '"' || code == '\''; }
  /// Written as a look-alike or an entity.
  bool isDisguised() const { return length > 1; }
};

class Cursor {
 public:
  explicit Cursor(Source source) : source_(std::move(source)) {}

  /// The character `offset` bytes ahead. Every line end is one '\n'.
  [[gnu::always_inline]] Character peek(std::size_t offset = 0) {
    if (position_ + offset < text_.size()) {
      const auto byte = static_cast<unsigned char>(text_[position_ + offset]);
      if ((byte >= ' ' && byte < 0x7f && byte != '&' && byte != '<') || byte == '\n' ||
          byte == '\t')
        return {byte, 1};
    }
    return peekSlowly(offset);
  }

  /// Steps over the character that `peek()` returned.
  void advance(Character character) {
    if (character.length == 1 && character.code != '\n') return skipPlain(1);
    advanceSlowly(character);
  }
  void skip(std::size_t count = 1) {
    while (count-- > 0) advance(peek());
  }

  /// Text that is already decoded, so that runs of ASCII can be taken at once by `skipPlain`.
  std::string_view ready() const { return std::string_view(text_).substr(position_); }
  /// The next `count` bytes, or all that are left. It blocks until they have arrived.
  std::string_view lookAhead(std::size_t count) { return byteAt(count), ready().substr(0, count); }
  void skipPlain(std::size_t count) {
    position_ += count;
    location_.column += static_cast<std::int64_t>(count);
  }
  void skipLineFeeds(std::size_t count) {
    position_ += count;
    location_ = {location_.line + static_cast<std::int64_t>(count), 1};
  }

  Location location() const { return location_; }
  const Source& source() const { return source_; }

  /// Counts a new case's size from here.
  void startCase() { caseStart_ = dropped_ + position_; }
  void checkCaseSize() const;
  std::size_t mostCaseBytes = maxCaseBytes;

 private:
  /// The byte `offset` ahead, or -1 past the end.
  int byteAt(std::size_t offset);
  Character peekSlowly(std::size_t offset);
  Character entityAt(std::size_t offset);
  Character tagAt(std::size_t offset);
  void advanceSlowly(Character character);

  Source source_;
  TextDecoder decoder_;
  bool ended_ = false;
  std::string text_;
  std::size_t position_ = 0;
  std::uint64_t dropped_ = 0;  ///< Bytes that came before `text_`.
  std::uint64_t caseStart_ = 0;
  Location location_;
};

}  // namespace pounce::input
