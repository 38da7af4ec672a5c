// What kind of thing a word could be, judged by its spelling alone.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pounce::input {

constexpr bool isAsciiLetter(char32_t code) { return (code | 0x20) >= 'a' && (code | 0x20) <= 'z'; }
constexpr bool isDigit(char32_t code) { return code >= '0' && code <= '9'; }
constexpr bool isHexDigit(char32_t code) {
  return isDigit(code) || ((code | 0x20) >= 'a' && (code | 0x20) <= 'f');
}

/// Only letters and digits, in lower case: `cat_jump` and `CatJump` both become `catjump`. A long
/// text is no name, so it is cut short.
std::string folded(std::string_view name);

/// Whether `word` is in a list of words with a space between each two.
bool isAmong(std::string_view word, std::string_view list);

/// "4" or "4.0". One too large for an `int` becomes the nearest that fits.
std::optional<int> wholeNumber(std::string_view text);
/// It begins as a number does, whole or not.
bool looksNumeric(std::string_view text);

/// Nothing but the cells of a maze, in either case.
bool isCells(std::string_view text);
/// A word of a language, not a row of cells or a move.
bool isProseWord(std::string_view word);
/// A word that declares, builds or passes a list in C++, Java, JavaScript or Python.
bool isCodeWord(std::string_view word);
/// What follows the backticks of a code fence.
bool isLanguageName(std::string_view word);
/// An answer of either game: "true", "RED_WINS".
bool isAnswerWord(std::string_view word);
/// An arrow or a ruled line: "->", "==", "-----".
bool isOrnament(std::string_view word);
bool looksLikeFen(std::string_view text);

}  // namespace pounce::input
