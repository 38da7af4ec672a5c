#include "cli/maze/typed.hpp"

#include <array>
#include <charconv>

#include "base/text.hpp"
#include "maze/rules.hpp"

namespace pounce::cli {
namespace {

/// Short of the size at which arithmetic on cells could overflow.
std::optional<int> parseCoordinate(std::string_view text) {
  constexpr int most = 100'000'000;
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return {};
  return number >= -most && number <= most ? std::optional(number) : std::nullopt;
}

}  // namespace

std::optional<maze::Cell> parseCell(std::string_view text) {
  const std::vector<std::string_view> parts = splitAt(text, ", \t()[]");
  if (parts.size() != 2) return {};
  const std::optional<int> row = parseCoordinate(parts[0]);
  const std::optional<int> column = parseCoordinate(parts[1]);
  if (!row || !column) return {};
  return maze::Cell{*row, *column};
}

std::optional<maze::Cell> parseMazeMove(std::string_view text, maze::Cell from) {
  if (text == "stay" || text == "s" || text == "pass" || text == "p") return from;
  const std::string_view word = text.substr(0, text.find_first_of(" \t0123456789"));
  const std::vector<std::string_view> rest = splitWords(text.substr(word.size()));
  const std::optional<int> length = rest.empty() ? 1 : parseCoordinate(rest[0]);
  // In the order of `maze::directions`.
  constexpr std::array<std::string_view, 4> names{"up", "down", "left", "right"};
  for (std::size_t way = 0; way < names.size(); ++way) {
    if (word != names[way] && word != names[way].substr(0, 1)) continue;
    if (rest.size() > 1 || length.value_or(0) < 1) return {};
    return maze::Cell{from.row + *length * maze::directions[way].row,
                      from.column + *length * maze::directions[way].column};
  }
  return parseCell(text);
}

}  // namespace pounce::cli
