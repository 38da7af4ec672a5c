#include "cli/maze/typed.hpp"

#include <array>
#include <charconv>
#include <utility>

#include "base/text.hpp"

namespace pounce::cli {
namespace {

/// Refuses a number so large that arithmetic on cells could overflow.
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
  constexpr auto directions = std::to_array<std::pair<std::string_view, maze::Cell>>(
      {{"up", {-1, 0}}, {"down", {1, 0}}, {"left", {0, -1}}, {"right", {0, 1}}});
  for (const auto& [name, step] : directions) {
    if (word != name && word != name.substr(0, 1)) continue;
    if (rest.size() > 1 || length.value_or(0) < 1) return {};
    return maze::Cell{from.row + *length * step.row, from.column + *length * step.column};
  }
  return parseCell(text);
}

}  // namespace pounce::cli
