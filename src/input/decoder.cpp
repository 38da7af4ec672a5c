#include "input/decoder.hpp"

#include <algorithm>
#include <array>

#include "base/utf8.hpp"

namespace pounce::input {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t chunkSize = std::size_t{1} << 16;
constexpr char32_t replacementCharacter = 0xfffd;

char32_t fromWindows1252(unsigned char byte) {
  constexpr std::u32string_view upperControls = U"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
  static_assert(upperControls.size() == 32);
  return byte < 0xa0 ? upperControls[byte - 0x80] : byte;
}

/// Whether more bytes could make a UTF-8 character of these.
bool isUnfinished(std::string_view bytes) {
  const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
  return bytes.size() < 4 && (bytes[0] & 0xc0) == 0xc0 &&
         std::all_of(bytes.begin() + 1, bytes.end(), continues);
}

}  // namespace

bool Decoder::readInto(std::string& text) {
  const std::size_t before = text.size();
  while (text.size() == before && !ended_) {
    std::array<char, chunkSize> chunk;
    const std::size_t count = source_.read(chunk.data(), chunk.size());
    bytes_.append(chunk.data(), count);
    ended_ = count == 0;
    if (unitSize_ == 0 && !detectEncoding()) continue;
    bytes_.erase(0, unitSize_ == 1 ? decodeNarrow(bytes_, text) : decodeWide(bytes_, text));
  }
  return text.size() != before;
}

bool Decoder::detectEncoding() {
  const bool mayBe32 = bytes_.starts_with("\xff\xfe") || bytes_.starts_with("\0\0"sv);
  if (!ended_ && bytes_.size() < (mayBe32 ? 4 : 2)) return false;
  unitSize_ = 1;
  if (bytes_.starts_with("\xff\xfe\0\0"sv) || bytes_.starts_with("\0\0\xfe\xff"sv)) {
    unitSize_ = 4;
  } else if (bytes_.starts_with("\xff\xfe") || bytes_.starts_with("\xfe\xff") ||
             (bytes_.size() >= 2 && (bytes_[0] == '\0') != (bytes_[1] == '\0'))) {
    unitSize_ = 2;
  }
  bigEndian_ = bytes_.starts_with('\0') || bytes_.starts_with('\xfe');
  return true;
}

std::size_t Decoder::decodeNarrow(std::string_view bytes, std::string& text) const {
  std::string_view rest = bytes;
  while (true) {
    const auto ascii = std::find_if(rest.begin(), rest.end(), [](char c) { return c & 0x80; });
    text.append(rest.begin(), ascii);
    rest.remove_prefix(ascii - rest.begin());
    if (rest.empty()) break;
    const auto [code, length] = firstCharacter(rest);
    if (length == 0 && !ended_ && isUnfinished(rest)) break;
    appendCharacter(text, length != 0 ? code : fromWindows1252(rest[0]));
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return bytes.size() - rest.size();
}

std::size_t Decoder::decodeWide(std::string_view bytes, std::string& text) const {
  const auto unitAt = [&](std::size_t offset) {
    char32_t unit = 0;
    for (std::size_t i = 0; i < unitSize_; ++i) {
      unit = unit << 8 | (bytes[offset + (bigEndian_ ? i : unitSize_ - 1 - i)] & 0xffU);
    }
    return unit;
  };
  std::size_t used = 0;
  for (; used + unitSize_ <= bytes.size(); used += unitSize_) {
    char32_t code = unitAt(used);
    if (code >> 10 == 0xd800 >> 10) {
      const bool pairPresent = used + 2 * unitSize_ <= bytes.size();
      if (!pairPresent && !ended_) return used;
      if (pairPresent && unitAt(used + unitSize_) >> 10 == 0xdc00 >> 10) {
        used += unitSize_;
        code = 0x10000 + ((code & 0x3ff) << 10 | (unitAt(used) & 0x3ff));
      }
    }
    const bool valid = code <= 0x10ffff && code >> 11 != 0xd800 >> 11;
    appendCharacter(text, valid ? code : replacementCharacter);
  }
  // A character cut in half must not vanish.
  if (ended_ && used < bytes.size()) appendCharacter(text, replacementCharacter);
  return used;
}

}  // namespace pounce::input
