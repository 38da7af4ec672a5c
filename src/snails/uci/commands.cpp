#include "snails/uci/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/decimal.hpp"
#include "pounce/errors.hpp"
#include "pounce/notation.hpp"

namespace pounce::snails::uci {
namespace {

using std::chrono::milliseconds;
using Numbers = std::map<std::string_view, std::int64_t>;

constexpr std::array<std::string_view, 9> numberedWords{
    "wtime", "btime", "winc", "binc", "movestogo", "movetime", "depth", "nodes", "mate"};

/// This is decades in milliseconds and days of search in nodes, yet such a time still fits in 64
/// bits as nanoseconds.
constexpr std::int64_t largestNumber = 1'000'000'000'000;

/// Negative numbers become 0, since a clock that has run out still wants a move.
std::optional<std::int64_t> parseAmount(std::string_view text) {
  const std::optional<double> number = parseDecimal(text);
  if (!number) return {};
  return static_cast<std::int64_t>(std::clamp<double>(*number, 0, largestNumber));
}

void readSearchMoves(Tokens& tokens, const Position& position, GoCommand& go) {
  while (parseSquares(tokens.peek())) {
    const std::string_view word = tokens.next();
    if (const std::optional<Move> move = parseLegalMove(position, word)) {
      go.limits.onlyMoves.push_back(*move);
    } else {
      go.warnings.push_back(quote(word) + " is not a legal move");
    }
  }
}

void applyNumbers(Numbers numbers, Side mover, GoCommand& go) {
  const auto small = [&](std::string_view name, std::int64_t least) {
    return static_cast<int>(std::clamp<std::int64_t>(numbers[name], least, 1000));
  };
  SearchLimits& limits = go.limits;
  if (numbers.contains("depth")) limits.depth = small("depth", 1);
  if (numbers.contains("nodes")) limits.nodes = std::max<std::int64_t>(numbers["nodes"], 1);
  if (numbers.contains("movetime")) limits.time = milliseconds(numbers["movetime"]);
  if (numbers.contains("wtime") || numbers.contains("btime")) {
    const bool red = mover == Side::red;
    limits.clock = {.remaining = milliseconds(numbers[red ? "wtime" : "btime"]),
                    .increment = milliseconds(numbers[red ? "winc" : "binc"]),
                    .movesToGo = small("movestogo", 0)};
  }
  if (numbers.contains("mate")) {
    go.mateMoves = small("mate", 1);
    // Reductions can hide a mate at its own depth, so the search goes well past it before it
    // gives up.
    if (!limits.depth) limits.depth = 4 * *go.mateMoves + 8;
  }
}

}  // namespace

Game parsePosition(Tokens tokens) {
  Game game;
  if (tokens.take("fen")) {
    game = Game(Position::fromFen(tokens.upTo("moves")));
  } else if (!tokens.take("startpos") || !(tokens.empty() || tokens.take("moves"))) {
    throw InputError("it must go on \"startpos\" or \"fen FEN\", and then perhaps \"moves ...\"");
  }
  while (!tokens.empty()) {
    const std::string_view word = tokens.next();
    const std::optional<Move> move = parseLegalMove(game.position(), word);
    if (!move) {
      throw InputError(fmt::format("move {}, {}, is illegal in {}", game.moves().size() + 1,
                                   quote(word), game.position().fen()));
    }
    game.play(*move);
  }
  return game;
}

GoCommand parseGo(Tokens tokens, const Position& position) {
  GoCommand go;
  Numbers numbers;
  while (!tokens.empty()) {
    const std::string_view word = tokens.next();
    if (word == "infinite") {
      go.infinite = true;
    } else if (word == "ponder") {
      go.ponder = true;
    } else if (word == "searchmoves") {
      readSearchMoves(tokens, position, go);
    } else if (std::count(numberedWords.begin(), numberedWords.end(), word) == 0) {
      go.warnings.push_back(quote(word) + " is not understood");
    } else if (const std::optional<std::int64_t> amount = parseAmount(tokens.peek())) {
      numbers[word] = *amount;
      tokens.next();
    } else {
      go.warnings.push_back(fmt::format("{} needs a number", word));
      numbers[word] = 0;
    }
  }
  if (!go.infinite) applyNumbers(std::move(numbers), position.toMove(), go);
  if (!go.hasLimit() && !go.ponder) go.infinite = true;
  return go;
}

}  // namespace pounce::snails::uci
