// Step 1: bytes to UTF-8.
#pragma once

#include <string>
#include <string_view>

#include "input/reader.hpp"

namespace pounce::input {

/// UTF-16 and UTF-32 are known by their mark or their zero bytes. Anything else is UTF-8, in
/// which each byte that is not well-formed is read as Windows-1252.
class Decoder {
 public:
  explicit Decoder(Source source) : source_(std::move(source)) {}

  /// Appends at least one whole character, or returns false at the end.
  bool readInto(std::string& text);

 private:
  bool detectEncoding();
  std::size_t decodeNarrow(std::string_view bytes, std::string& text) const;
  std::size_t decodeWide(std::string_view bytes, std::string& text) const;

  Source source_;
  std::string bytes_;  ///< Read, and not yet decoded.
  bool ended_ = false;
  std::size_t unitSize_ = 0;  ///< 0 until the encoding is known.
  bool bigEndian_ = false;
};

}  // namespace pounce::input
