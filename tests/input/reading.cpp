#include "input/reading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "pounce/errors.hpp"

namespace pounce::testing {
namespace {

std::string summaryOf(const std::vector<snails::Request>& line) {
  std::vector<std::string> requests;
  requests.reserve(line.size());
  for (const snails::Request& request : line) requests.push_back(toString(request));
  return fmt::format("[{}]", fmt::join(requests, ","));
}

std::string summaryOf(const input::SnailsCase& game) {
  std::string text = summaryOf(game.requests) + (game.from ? game.from->fen() : "");
  for (const auto& [parent, ply, requests] : game.variations) {
    text += fmt::format(" ({}@{} {})", parent, ply, summaryOf(requests));
  }
  for (const auto& [line, ply, words, leadsMove] : game.comments) {
    text += fmt::format(" {{{}@{} {}}}", line, ply, words);
  }
  return text;
}

std::string summaryOf(const input::MazeCase& found) {
  const maze::Puzzle& puzzle = found.puzzle;
  const maze::Rules& rules = puzzle.rules;
  std::string text =
      fmt::format("{} {} {}", fmt::join(puzzle.toRows(), "/"), puzzle.catJump, puzzle.mouseJump);
  if (found.preset == maze::Preset::chase) text += " chase";
  if (rules == rulesOf(found.preset)) return text;
  return text + fmt::format(" {},{},{},{},{}", nameOf(rules.first), rules.stay, rules.stickyWalls,
                            rules.turnLimit.value_or(0), nameOf(rules.atLimit));
}

std::string summaryOf(const graph::NamedPuzzle& found) {
  const graph::Puzzle& puzzle = found.puzzle;
  return fmt::format("{} {} {} {}{}", puzzle.mouseMoves, puzzle.mouse, puzzle.cat, puzzle.exits,
                     found.names.empty() ? "" : fmt::format(" {}", fmt::join(found.names, "|")));
}

template <class Reader>
std::string summarise(Reader&& reader, bool* assumesJumps = nullptr) {
  std::vector<std::string> parts;
  try {
    while (const auto found = reader.next()) {
      parts.push_back(summaryOf(*found));
      if constexpr (requires { found->isAllDefaults(); }) {
        if (assumesJumps != nullptr) *assumesJumps |= found->isAllDefaults();
      }
    }
  } catch (const InputError& error) {
    parts.push_back(fmt::format("error: {}", error.what()));
  } catch (const ResourceError& error) {
    parts.push_back(fmt::format("limit: {}", error.what()));
  }
  return fmt::format("{}", fmt::join(parts, " | "));
}

template <class Reader, class... More>
std::string readBothWays(const std::string& text, const More&... more) {
  std::string whole = summarise(Reader(input::Source::ofText(text), more...));
  if (text.size() > 10'000) return whole;
  const input::Source trickle{"", [read = input::Source::ofText(text).read](
                                      char* buffer, std::size_t) { return read(buffer, 1); }};
  EXPECT_EQ(summarise(Reader(trickle, more...)), whole) << text;
  return whole;
}

template <class Reader>
Reading readWithNotes(const std::string& text) {
  Reading reading;
  input::Source source = input::Source::ofText(text);
  source.note = [&](const std::string& note) { reading.notes += note + '\n'; };
  reading.cases = summarise(Reader(source), &reading.assumesJumps);
  return reading;
}

}  // namespace

std::string gamesIn(const std::string& text) { return readBothWays<input::SnailsReader>(text); }

std::string mazesIn(const std::string& text, const input::MazeSettings& overrides) {
  return readBothWays<input::MazeReader>(text, overrides);
}

std::string graphsIn(const std::string& text) { return readBothWays<input::GraphReader>(text); }

Reading readGames(const std::string& text) { return readWithNotes<input::SnailsReader>(text); }
Reading readMazes(const std::string& text) { return readWithNotes<input::MazeReader>(text); }

}  // namespace pounce::testing
