// A valid input with one line, member or token inserted, dropped, swapped or repeated must give
// the same case, the case that it now plainly states, or a message that names the place.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <random>

#include "base/text.hpp"
#include "input/reading.hpp"
#include "pounce/notation.hpp"

namespace pounce::testing {
namespace {

using Units = std::vector<std::string>;

constexpr std::string_view punctuation = " \n[]{}(),;:=\"";

/// Each unit ends with one of `ends`, and if they stand `alone` each of those is a unit itself.
Units unitsOf(std::string_view text, std::string_view ends, bool alone) {
  Units units(1);
  for (const char byte : text) {
    const bool isEnd = ends.find(byte) != std::string_view::npos;
    if (isEnd && alone) units.emplace_back();
    units.back() += byte;
    if (isEnd) units.emplace_back();
  }
  std::erase(units, "");
  return units;
}

struct Mutant {
  std::string text;
  /// An unknown key was put in, or a ruled line into a drawing, which may not be passed over in
  /// silence.
  bool hasStranger = false;
};

Mutant mutantOf(const std::string& text, const Units& inserts, std::mt19937& random) {
  const unsigned kind = random() % 3;
  Units units = unitsOf(text, kind == 0 ? "\n" : kind == 1 ? "," : punctuation, kind == 2);
  const auto unit = units.begin() + random() % units.size();
  const auto other = units.begin() + random() % units.size();
  std::string insert;
  switch (random() % 4) {
    case 0:
      insert = inserts[random() % inserts.size()];
      units.insert(unit, " " + insert + "\n, "[kind]);
      break;
    case 1: units.erase(unit); break;
    case 2: std::iter_swap(unit, other); break;
    default: units.insert(unit, std::string(*unit));
  }
  const std::string mutant = fmt::to_string(fmt::join(units, ""));
  const bool isTitle = mutant.starts_with(" ~~~~,grid:");
  return {mutant, insert == inserts[0] ||
                      (insert == "~~~~" && text.find('"') == std::string::npos && !isTitle)};
}

/// Every row in order. A number is the jump that was last named, or else the first that is left.
std::string plainMaze(const std::string& text) {
  Units rows;
  std::array<std::string, 2> jumps;
  std::optional<int> named;
  for (const std::string& word : unitsOf(text, punctuation, true)) {
    if (word.find_first_not_of(".#MCF") == std::string::npos) rows.push_back(word);
    if (word.ends_with("Jump")) named = word.starts_with("cat") ? 0 : 1;
    if (word.find_first_not_of("0123456789") != std::string::npos) continue;
    jumps[named.value_or(jumps[0].empty() ? 0 : 1)] = word;
    named.reset();
  }
  for (std::string& jump : jumps) jump = jump.empty() ? "1" : jump;
  return fmt::format("{} {}", fmt::join(rows, "/"), fmt::join(jumps, " "));
}

/// Every pair of squares and every four numbers, but for those in the brackets of PGN.
std::string plainGame(const std::string& text, bool pgn) {
  Units moves;
  Units numbers;
  int depth = 0;
  bool inComment = false;
  for (const std::string& word : unitsOf(text, punctuation, true)) {
    if (pgn && (word == "{" || word == "}")) inComment = word == "{";
    if (inComment) continue;
    if (pgn) depth += word == "(" ? 1 : word == ")" ? -1 : 0;
    if (depth > 0) continue;
    if (word.find_first_not_of("0123456789") == std::string::npos) numbers.push_back(word);
    if (numbers.size() == 4)
      moves.push_back(fmt::to_string(fmt::join(std::exchange(numbers, {}), " ")));
    for (std::size_t at = 0; at < word.size(); ++at) {
      if (const auto request = snails::parseSquares(word.substr(at, 4)))
        moves.push_back(toString(*request));
    }
  }
  return fmt::format("[{}]", fmt::join(moves, ","));
}

/// The cases of a reading, without their variations and comments. A repeated one counts once.
std::string mainLineOf(const std::string& cases) {
  Units lines;
  for (const std::string_view each : splitAt(cases, "|")) {
    lines.push_back(
        fmt::to_string(fmt::join(splitWords(each.substr(0, each.find_first_of("({"))), " ")));
  }
  lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
  std::string all = fmt::to_string(fmt::join(lines, "|"));
  // A result parts a game in two, in plain sight.
  for (std::size_t at = 0; (at = all.find("]|[")) != std::string::npos;) {
    all.replace(at, 3, all[at - 1] == '[' || all[at + 3] == ']' ? "" : ",");
  }
  return all;
}

template <class Plain>
void checkMutants(const std::string& text, const Units& inserts,
                  Reading (*read)(const std::string&), Plain plain) {
  const Reading original = read(text);
  ASSERT_EQ(mainLineOf(original.cases), plain(text));
  ASSERT_EQ(original.notes, "");
  const bool isCode = text.find("s.") != std::string::npos;
  std::mt19937 random(text.size());
  int answered = 0;
  for (int i = 0; i < 600; ++i) {
    const Mutant mutant = mutantOf(text, inserts, random);
    const Reading reading = read(mutant.text);
    if ((reading.cases + reading.notes).find("line ") != std::string::npos) continue;
    if (reading.assumesJumps) continue;  // Each front end has its own note for that.
    ++answered;
    const std::string got = mainLineOf(reading.cases);
    EXPECT_TRUE(got == plain(text) || got == plain(mutant.text)) << mutant.text << "\ngave " << got;
    EXPECT_FALSE(mutant.hasStranger && !isCode && !reading.cases.ends_with('}')) << mutant.text;
  }
  EXPECT_GT(answered, 20) << text;
}

TEST(Mutants, OfMazesAreNeverMisreadInSilence) {
  const Units inserts{"\"speed\": 4", "~~~~", ".#..", "5", "\"catJump\": 6", "\"..#.\""};
  for (const char* text : {
           "M..C\n.##.\nF...\n2 3\n",
           "[\"M..C\",\".##.\",\"F...\"]\n2\n3\n",
           "{\"grid\":[\"M..C\",\".##.\",\"F...\"],\"catJump\":2,\"mouseJump\":3}\n",
           R"({
"mouseJump":3,
"grid":[
"M..C",
".##.",
"F..."
],
"catJump":2
}
)",
           "Input: grid = [\"M..C\",\".##.\",\"F...\"], catJump = 2, mouseJump = 3\nOutput: true\n",
           "grid:\nM..C\n.##.\nF...\nmouseJump: 3\ncatJump: 2\n",
           "rows = [\n\"M..C\",\n\".##.\",\n\"F...\"]\nprint(s.canMouseWin(rows, 2, 3))\n",
           "check(s.canMouseWin(new String[] {\"M..C\", \".##.\", \"F...\"},\n2,\n3));\n",
       }) {
    checkMutants(text, inserts, readMazes, plainMaze);
  }
}

TEST(Mutants, OfGamesAreNeverMisreadInSilence) {
  const Units inserts{"\"speed\": 4", "banana?", "g1g2", "5", "\"0 6 2 6\""};
  for (const char* text : {
           "0 0 3 0\n6 0 4 0\n3 0 4 0\n",
           "[\"0 0 3 0\", \"6 0 4 0\", \"3 0 4 0\"]\n",
           "{\n\"moves\": [\n\"a1a4\",\n\"a7a5\",\n\"a4a5\"\n]\n}\n",
           "moves = [\"a1a4\", \"a7a5\",\n\"a4a5\"]\nprint(s.playAnimalGame(moves))\n",
       }) {
    checkMutants(text, inserts, readGames,
                 [](const std::string& any) { return plainGame(any, false); });
  }
  for (const char* text : {
           "1. a1a4 (1. g1g4 g7g5)\n1... a7a5\n2. a4a5\n",
           "[Event \"x\"]\n\n1. a1a4 {or c2d3} a7a5\n(1... g7g5 2. g1g4 (2. g1g3))\n2. a4a5 1-0\n",
       }) {
    checkMutants(text, inserts, readGames,
                 [](const std::string& any) { return plainGame(any, true); });
  }
}

}  // namespace
}  // namespace pounce::testing
