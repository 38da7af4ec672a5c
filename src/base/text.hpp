// Small pieces of messages.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pounce {

/// Text that is safe on a terminal: control characters, invisible marks and broken UTF-8 are
/// escaped, and all past `mostCharacters` becomes "...".
std::string printable(std::string_view text, std::size_t mostCharacters = 4096);

/// A user's text for a message: short, printable and in double quotes.
std::string quote(std::string_view text);

/// "1.5 GiB"
std::string sizeText(std::uint64_t bytes);

/// "1,000,000"
std::string grouped(std::uint64_t number);

/// "1 turn", "2 turns"; give the plural if it is not the noun and an "s".
std::string counted(std::uint64_t count, std::string_view noun, std::string_view plural = {});

/// "a", "a and b", "a, b and c"
std::string listed(const std::vector<std::string>& items, std::string_view conjunction = "and");

/// The pieces between runs of any of the `separators`. They point into `text`.
std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators);

/// The pieces between runs of ASCII white space.
inline std::vector<std::string_view> splitWords(std::string_view text) {
  return splitAt(text, " \t\r\n\v\f");
}

/// Fills lines of 80 columns with the words of `text`, going on from `start`; later lines are
/// indented. Every line ends with a newline.
std::string wrapped(std::string start, std::string_view text, std::size_t indent);

/// The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`.
std::size_t editDistance(std::string_view a, std::string_view b);

}  // namespace pounce
