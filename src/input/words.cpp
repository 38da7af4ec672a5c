#include "input/words.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "snails/rules/notation.hpp"

namespace pounce::input {
namespace {

constexpr std::size_t longestName = 64;

bool holdsOnly(std::string_view text, std::string_view bytes) {
  return !text.empty() && text.find_first_not_of(bytes) == std::string_view::npos;
}

}  // namespace

std::string folded(std::string_view name) {
  std::string result;
  for (const char byte : name.substr(0, longestName)) {
    if (isAsciiLetter(byte)) {
      result += static_cast<char>(byte | 0x20);
    } else if (isDigit(byte) || (byte & 0x80) != 0) {
      result += byte;
    }
  }
  return result;
}

bool isAmong(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos;
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::optional<int> wholeNumber(std::string_view text) {
  // "1.000" is left out, since it may be a thousand.
  if (text.ends_with(".0") || text.ends_with(".00")) text = text.substr(0, text.rfind('.'));
  return snails::parseCoordinate(text);
}

bool looksNumeric(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && isDigit(text[0]);
}

bool isCells(std::string_view text) {
  constexpr std::string_view ellipsis = "…";
  static constexpr auto cellBytes = [] {
    std::array<bool, 256> set{};
    for (const unsigned char byte : std::string_view(".#*MCFmcf")) set[byte] = true;
    return set;
  }();
  if (text.empty()) return false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (cellBytes[static_cast<unsigned char>(text[at])]) continue;
    if (!text.substr(at).starts_with(ellipsis)) return false;
    at += ellipsis.size() - 1;
  }
  return true;
}

bool isProseWord(std::string_view word) {
  const std::size_t start = word.find_first_not_of("*_");
  if (start == std::string_view::npos || isCells(word)) return false;
  word = word.substr(start, word.find_last_not_of("*_.!?") + 1 - start);
  const auto spells = [](char byte) {
    return isAsciiLetter(byte) || (byte & 0x80) != 0 || byte == '\'' || byte == '-';
  };
  return word.size() >= 2 && !isOrnament(word) && std::all_of(word.begin(), word.end(), spells);
}

bool isCodeWord(std::string_view word) {
  if (word.size() > longestName) return false;
  const std::vector<std::string_view> names = splitAt(word, ".:<>&!*");
  return std::any_of(names.begin(), names.end(), [](std::string_view name) {
    return isAmong(folded(name),
                   "array arraylist arrays assert auto bool boolean canmousewin char const "
                   "constexpr final int integer let list new number playanimalgame print private "
                   "public solution static std str string tuple val var vec vector");
  });
}

bool isLanguageName(std::string_view word) {
  return isProseWord(word) || isAmong(folded(word), "c python3");
}

bool isAnswerWord(std::string_view word) {
  return !word.empty() && isAsciiLetter(word[0]) &&
         isAmong(folded(word), "true false ok invalid redwins bluewins gameover");
}

bool isOrnament(std::string_view word) { return holdsOnly(word, "-=>~_"); }

bool looksLikeFen(std::string_view text) {
  return std::count(text.begin(), text.end(), '/') >= 3 &&
         holdsOnly(text.substr(0, text.find('/')), "CRScrs1234567");
}

}  // namespace pounce::input
