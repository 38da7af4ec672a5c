#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pounce {

struct Utf8Character {
  char32_t code = 0;
  std::size_t length = 0;  ///< In bytes; 0 if they are not well-formed.
};

/// The first character of `text`, which must not be empty.
constexpr Utf8Character firstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
  if (lead < 0xc2 || lead > 0xf4 || text.size() < length) return {};
  char32_t code = lead & (0x7fU >> length);
  for (std::size_t i = 1; i < length; ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if ((byte & 0xc0) != 0x80) return {};
    code = code << 6 | (byte & 0x3fU);
  }
  const char32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0x80;
  if (code < least || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) return {};
  return {code, length};
}

inline void appendCharacter(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text.push_back(static_cast<char>((0xff80U >> tail) | code >> (6 * tail)));
  while (tail-- > 0) text.push_back(static_cast<char>(0x80 | (code >> (6 * tail) & 0x3f)));
}

}  // namespace pounce
