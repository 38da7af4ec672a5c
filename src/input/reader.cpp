#include "input/reader.hpp"

#include <fmt/format.h>

#include "input/parser.hpp"

namespace pounce::input {
namespace {

/// `context` is what comes before the line: "a.txt, case 2, ".
[[noreturn]] void throwPublicError(const ParseError& error, const std::string& context) {
  const auto [line, column] = error.location;
  const std::string place = fmt::format("{}line {}, column {}: ", context, line, column);
  if (dynamic_cast<const LimitError*>(&error) != nullptr) throw ResourceError(place + error.what());
  throw TextError(place, error.what(), error.optionAdvice);
}

}  // namespace

SnailsReader::SnailsReader(Source source) : parser_(new Parser(std::move(source), Game::snails)) {}
SnailsReader::~SnailsReader() = default;

std::optional<SnailsCase> SnailsReader::next() try {
  PartialCase* found = parser_->next();
  return found != nullptr ? std::optional(found->snails.finish()) : std::nullopt;
} catch (const ParseError& error) {
  throwPublicError(error, parser_->context());
}

MazeReader::MazeReader(Source source, const MazeSettings& overrides,
                       const std::optional<MazeSettings>& forBareGrids)
    : parser_(new Parser(std::move(source), Game::maze)),
      overrides_(overrides),
      forBareGrids_(forBareGrids.value_or(overrides)) {}
MazeReader::~MazeReader() = default;

std::optional<MazeCase> MazeReader::next() try {
  const PartialCase* found = parser_->next();
  if (found == nullptr) return {};
  const MazeSettings& own = found->settings;
  const bool hasRules =
      own.preset || own.first || own.stay || own.stickyWalls || own.turnLimit || own.atLimit;
  const bool isBare = !(hasRules || own.catJump || own.mouseJump);
  const bool hasFood = own.food || found->grid.food.cell;
  MazeSettings settings = isBare || !(hasRules || hasFood) ? forBareGrids_ : overrides_;
  if (!isBare) {
    settings.catJump = overrides_.catJump;
    settings.mouseJump = overrides_.mouseJump;
  }
  MazeCase maze = finishMaze(*found, settings);
  maze.isBareGrid = isBare;
  if (maze.given.catJump.has_value() != maze.given.mouseJump.has_value()) {
    const std::string jump = maze.given.catJump ? "mouseJump" : "catJump";
    parser_->tokens().note(found->location, jump + " is not given, and is taken as 1");
  }
  return maze;
} catch (const ParseError& error) {
  throwPublicError(error, parser_->context());
}

GraphReader::GraphReader(Source source, GraphStarts overrides)
    : parser_(new Parser(std::move(source), Game::graph)), overrides_(std::move(overrides)) {}
GraphReader::~GraphReader() = default;

std::optional<graph::NamedPuzzle> GraphReader::next() try {
  const PartialCase* found = parser_->next();
  return found != nullptr ? std::optional(finishGraph(*found, overrides_)) : std::nullopt;
} catch (const ParseError& error) {
  throwPublicError(error, parser_->context());
}

std::optional<maze::Grid> readBareMap(Source source) {
  TokenStream tokens(std::move(source));
  try {
    tokens.skipNewlines();
    if (!startsMap(tokens)) return {};
    GridBuilder grid;
    readMap(tokens, grid);
    return grid.toGrid();
  } catch (const ParseError& error) {
    throwPublicError(error, tokens.context());
  }
}

}  // namespace pounce::input
