#include "base/encoding.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <cstring>
#include <map>
#include <memory>
#include <utility>

#include "pounce/errors.hpp"

namespace pounce {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8 = "UTF-8";
constexpr std::string_view utf32 =
    std::endian::native == std::endian::little ? "UTF-32LE" : "UTF-32BE";

/// Converts as much of `bytes` as is valid and fits into `room` bytes of output, and removes that
/// part from `bytes`. If any bytes are left, `errno` says why.
std::string convert(std::string_view& bytes, std::string_view from, std::string_view to,
                    std::size_t room) {
  thread_local std::map<std::pair<std::string_view, std::string_view>, std::shared_ptr<void>> open;
  std::shared_ptr<void>& converter = open[{from, to}];
  if (!converter) {
    iconv_t opened = iconv_open(std::string(to).c_str(), std::string(from).c_str());
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
      throw ResourceError(fmt::format("this system's iconv cannot turn {} into {}", from, to));
    }
    converter.reset(opened, iconv_close);
  }
  std::string converted(room, '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = converted.data();
  std::size_t left = bytes.size();
  iconv(static_cast<iconv_t>(converter.get()), &in, &left, &out, &room);
  bytes = {in, left};
  converted.resize(converted.size() - room);
  return converted;
}

std::string utf8Of(std::string_view codes) { return convert(codes, utf32, utf8, codes.size()); }

CodePoint firstIn(std::string_view encoding, std::string_view bytes) {
  std::string_view rest = bytes;
  const std::string code = convert(rest, encoding, utf32, sizeof(char32_t));
  if (code.empty()) return {};
  CodePoint first{.length = bytes.size() - rest.size()};
  std::memcpy(&first.code, code.data(), code.size());
  return first;
}

/// A byte order mark decides the encoding. Without one, a single zero in the first two bytes means
/// UTF-16. Returns an empty name if more bytes are needed to decide.
std::string_view encodingOf(std::string_view start, bool ended) {
  const bool mayBeUtf32 = start.starts_with("\xff\xfe") || start.starts_with("\0\0"sv);
  if (!ended && start.size() < (mayBeUtf32 ? 4 : 2)) return {};
  if (start.starts_with("\xff\xfe\0\0"sv)) return "UTF-32LE";
  if (start.starts_with("\0\0\xfe\xff"sv)) return "UTF-32BE";
  if (start.size() < 2 || start.starts_with("\0\0"sv)) return utf8;
  if (start.starts_with("\xff\xfe") || start[1] == 0) return "UTF-16LE";
  return start.starts_with("\xfe\xff") || start[0] == 0 ? "UTF-16BE" : utf8;
}

bool isAscii(std::string_view bytes) {
  char bits = 0;
  for (const char byte : bytes) bits |= byte;
  return (bits & 0x80) == 0;
}

}  // namespace

void TextDecoder::decode(std::string_view bytes, std::string& text) {
  const bool ended = bytes.empty();
  pending_ += bytes;
  if (encoding_.empty()) encoding_ = encodingOf(pending_, ended);
  if (encoding_.empty()) return;
  std::string_view rest = pending_;
  if (encoding_ == utf8 && isAscii(rest)) text += std::exchange(rest, "");
  while (!rest.empty()) {
    // Converting by way of UTF-32 rejects codes past U+10FFFF, which iconv lets through when it
    // converts UTF-8 to UTF-8.
    if (const std::string codes = convert(rest, encoding_, utf32, 4096); !codes.empty()) {
      text += utf8Of(codes);
    } else if (errno == EINVAL && !ended) {
      break;  // The rest of this character is yet to come.
    } else if (encoding_ == utf8) {
      // Windows-1252 has no byte order mark, so any byte that is not valid UTF-8 is read as it.
      appendCharacter(text, firstIn("CP1252", rest.substr(0, 1)).code);
      rest.remove_prefix(1);
    } else {
      appendCharacter(text, CodePoint::replacement);
      rest.remove_prefix(
          std::min<std::size_t>(encoding_.starts_with("UTF-32") ? 4 : 2, rest.size()));
    }
  }
  pending_.erase(0, pending_.size() - rest.size());
}

std::string decodeText(std::string_view bytes) {
  std::string text;
  TextDecoder decoder;
  decoder.decode(bytes, text);
  decoder.decode({}, text);
  constexpr std::string_view byteOrderMark = "\ufeff";
  if (text.starts_with(byteOrderMark)) text.erase(0, byteOrderMark.size());
  std::size_t size = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\r' || text[i + 1] != '\n') text[size++] = text[i] == '\r' ? '\n' : text[i];
  }
  text.resize(size);
  return text;
}

std::string decodeCodePage850(std::string_view bytes) {
  return convert(bytes, "CP850", utf8, 3 * bytes.size());
}

CodePoint firstCharacter(std::string_view text) {
  if ((text[0] & 0x80) == 0) return {static_cast<char32_t>(text[0]), 1};
  return firstIn(utf8, text.substr(0, 4));
}

void appendCharacter(std::string& text, char32_t code) {
  if (code < 0x80) return text.push_back(static_cast<char>(code));
  const std::string character = utf8Of({reinterpret_cast<const char*>(&code), sizeof code});
  text += character.empty() ? "\ufffd" : character;
}

}  // namespace pounce
