// Bytes to text, by iconv. All text within the program is UTF-8.
//
// The encoding is told by a fixed rule, and not by a library's detector. Those of ICU and uchardet
// guess from the letters of a language, and so misread short texts of grids and moves.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace pounce {

/// Reads UTF-8, UTF-16, UTF-32 and Windows-1252 in pieces of any size. Bytes that form no
/// character become U+FFFD, so nothing vanishes.
class TextDecoder {
 public:
  /// Appends to `text` the characters that `bytes` complete. Empty `bytes` mark the input's end.
  void decode(std::string_view bytes, std::string& text);

 private:
  std::string pending_;
  std::string_view encoding_;  ///< Empty until enough bytes have arrived to detect it.
};

/// Decodes a whole file as `TextDecoder` does, drops the byte order mark, and turns every line end
/// into "\n".
std::string decodeText(std::string_view bytes);

/// For the names in a zip file from Windows. Throws `ResourceError` if iconv lacks this code page.
std::string decodeCodePage850(std::string_view bytes);

struct CodePoint {
  static constexpr char32_t replacement = 0xfffd;

  char32_t code = replacement;
  std::size_t length = 1;  ///< In bytes.

  bool isMalformed() const { return code == replacement && length == 1; }
};

/// The first character of `text`, which must not be empty.
CodePoint firstCharacter(std::string_view text);
void appendCharacter(std::string& text, char32_t code);

}  // namespace pounce
