// What kind of thing a word could be, judged by its spelling alone.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

#include "pounce/snails.hpp"

namespace pounce::input {

constexpr bool isAsciiLetter(char32_t code) { return (code | 0x20) >= 'a' && (code | 0x20) <= 'z'; }
constexpr bool isDigit(char32_t code) { return code >= '0' && code <= '9'; }

/// Only letters and digits, in lower case: `cat_jump` and `CatJump` both become `catjump`. A long
/// text is no name, so it is cut short.
std::string folded(std::string_view name);
/// Whether `word` is in a list of words with a space between each two.
bool isAmong(std::string_view word, std::string_view list);
/// Whether any of such a list is a part of `word`.
bool holdsAny(std::string_view word, std::string_view list);
bool holdsOnly(std::string_view text, std::string_view bytes);

/// Whether all of `text` is a number, by `std::from_chars`.
bool parseAll(std::string_view text, auto& number, auto... base) {
  const char* end = std::to_address(text.end());
  return std::from_chars(std::to_address(text.begin()), end, number, base...).ptr == end;
}
/// "4" or "4.0". One too large for an `int` becomes the nearest that fits.
std::optional<int> wholeNumber(std::string_view text);
/// "a1a4", "A1->A4" or "Ca1xa4+!".
std::optional<snails::Request> squarePair(std::string_view word);
/// The characters that may separate the numbers of a request in a string.
inline constexpr std::string_view requestGaps = " ,;\t\n()";

bool looksNumeric(std::string_view text);    ///< It begins as a number does, whole or not.
bool looksLikeMoves(std::string_view text);  ///< It could begin a request.
bool looksLikeFen(std::string_view text);
bool isSquare(std::string_view word);
bool isWholeRequest(std::string_view text);
bool isGlyph(std::string_view word);       ///< PGN's judgement of a move: "?!", "$14".
bool isResult(std::string_view word);      ///< PGN's end of a game: "1-0".
bool isCells(std::string_view text);       ///< Nothing but the cells of a maze, in either case.
bool isProseWord(std::string_view word);   ///< A word of a language, not cells or a move.
bool isAnswerWord(std::string_view word);  ///< An answer of either game: "true", "RED_WINS".
bool isSeparator(std::string_view word);   ///< An arrow or a ruled line: "->", "==", "-----".
/// It declares or builds a list or a number in some programming language.
bool isTypeWord(std::string_view word);

}  // namespace pounce::input
