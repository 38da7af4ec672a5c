#include "input/words.hpp"

#include <algorithm>
#include <array>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "pounce/notation.hpp"

namespace pounce::input {

constexpr std::size_t longestName = 64;

std::string folded(std::string_view name) {
  std::string result;
  for (const char byte : name.substr(0, longestName)) {
    if (isAsciiLetter(byte)) result += static_cast<char>(byte | 0x20);
    if (isDigit(byte) || (byte & 0x80) != 0) result += byte;
  }
  return result;
}

bool isAmong(std::string_view word, std::string_view list) {
  for (auto at = list.find(word); at != list.npos && !word.empty(); at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

bool holdsOnly(std::string_view text, std::string_view bytes) {
  return !text.empty() && text.find_first_not_of(bytes) == std::string_view::npos;
}

bool holdsAny(std::string_view word, std::string_view list) {
  const auto isPart = [&](std::string_view part) { return word.find(part) != word.npos; };
  return std::ranges::any_of(splitWords(list), isPart);
}

std::optional<snails::Request> squarePair(std::string_view word) {
  if (word.size() < 4) return {};
  const std::size_t glyph = std::min(word.find_first_of("+#!?$"), word.size());
  if (glyph < 4 || glyph > 7 || (glyph < word.size() && !isGlyph(word.substr(glyph)))) return {};
  std::string plain(word.substr(0, glyph));
  if (isAsciiLetter(plain[1]) && isAmong(plain.substr(0, 1), "C R S")) plain.erase(0, 1);
  if (plain.compare(2, 2, "->") == 0) plain.erase(3, 1);
  return snails::parseSquares(plain);
}

bool isSquare(std::string_view word) {
  return word.size() == 2 && isAsciiLetter(word[0]) && isDigit(word[1]);
}

bool isWholeRequest(std::string_view text) {
  return squarePair(text) || (looksNumeric(text) && splitAt(text, requestGaps).size() == 4);
}

bool looksLikeMoves(std::string_view text) {
  return looksNumeric(text) || isSquare(text) || squarePair(text);
}

bool isGlyph(std::string_view word) {
  const std::size_t nag = std::min(word.find_first_not_of("+#!?"), word.size());
  return holdsOnly(word, "+#!?")             ? !word.starts_with("##")
         : word.substr(nag).starts_with('$') ? holdsOnly(word.substr(nag + 1), "0123456789")
                                             : isAmong(word, "+- -+ +/- -/+ ± ∓ ⩲ ⩱ ∞");
}

bool isResult(std::string_view word) {
  return word.size() < 3 ? word == "*" : isAmong(word, "1-0 0-1 1/2-1/2 ½-½");
}

std::optional<int> wholeNumber(std::string_view text) {
  // "1.000" is not accepted, since it may mean a thousand.
  if (text.ends_with(".0") || text.ends_with(".00")) text = text.substr(0, text.rfind('.'));
  return parseInteger(text);
}

bool looksNumeric(std::string_view text) {
  if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
  return !text.empty() && isDigit(text[0]);
}

bool isCells(std::string_view text) {
  static constexpr auto cellBytes = [] {
    std::array<bool, 256> set{};
    for (const unsigned char byte : std::string_view(".#*MCFmcf…")) set[byte] = true;
    return set;
  }();
  return !text.empty() &&
         std::ranges::all_of(text, [](unsigned char byte) { return cellBytes[byte]; });
}

bool isProseWord(std::string_view word) {
  const std::size_t start = word.find_first_not_of("*_");
  if (start == std::string_view::npos || isCells(word)) return false;
  word = word.substr(start, word.find_last_not_of("*_.!?") + 1 - start);
  const auto spells = [](char byte) {
    return isAsciiLetter(byte) || (byte & 0x80) != 0 || byte == '\'' || byte == '-';
  };
  return word.size() >= 2 && !isSeparator(word) && std::all_of(word.begin(), word.end(), spells);
}

bool isTypeWord(std::string_view word) {
  constexpr std::string_view types =
      "array arraylist arrays auto bool boolean char const constexpr final i32 int integer let "
      "list "
      "mut new number private public static std str string tuple val var vec vector";
  const auto isType = [&](std::string_view name) { return isAmong(folded(name), types); };
  return word.size() <= longestName && std::ranges::any_of(splitAt(word, ".:<>&!*"), isType);
}

bool isAnswerWord(std::string_view word) {
  return !word.empty() && isAsciiLetter(word[0]) &&
         isAmong(folded(word), "true false ok invalid redwins bluewins gameover");
}

bool isSeparator(std::string_view word) { return holdsOnly(word, "-=>~_/"); }

bool looksLikeFen(std::string_view text) {
  return std::count(text.begin(), text.end(), '/') >= 2 && !isResult(text) &&
         holdsOnly(text.substr(0, text.find('/')), "CRScrs1234567");
}

}  // namespace pounce::input
