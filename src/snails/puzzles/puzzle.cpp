#include "snails/puzzles/puzzle.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::puzzles {
namespace {

/// How many moves keep the position's result.
std::ptrdiff_t goodMoves(const ProbeResult& probed) {
  return std::ranges::count_if(probed.moves, [&](const MoveVerdict& move) {
    return move.verdict.result == probed.moves.front().verdict.result;
  });
}

}  // namespace

const Grade& gradeNamed(std::string_view name) {
  std::vector<std::string> names;
  for (const Grade& grade : grades) {
    if (grade.name == name) return grade;
    names.emplace_back(grade.name);
  }
  throw InputError(fmt::format("there is no grade {}; there are {}", quote(name), listed(names)));
}

const Grade& Puzzle::grade() const {
  return *std::find_if(grades.rbegin(), grades.rend(),
                       [&](const Grade& each) { return depth >= each.leastDepth; });
}

std::optional<Puzzle> puzzleAt(const Tables& tables, const Position& position,
                               const Budget& budget) {
  const ProbeResult probed = tables.lookUp(position, budget);
  // This also rejects a lost position, in which every move keeps the result.
  if (probed.moves.size() < 2 || goodMoves(probed) != 1) return {};
  const MoveVerdict& best = probed.moves[0];
  const MoveVerdict& deepest = best.verdict.result == Result::win ? best : probed.moves[1];
  return Puzzle{position, best.verdict.result, best.move, (deepest.verdict.plies.value() + 1) / 2};
}

std::optional<Move> perfectReply(const Tables& tables, const Position& position,
                                 const Budget& budget) {
  const ProbeResult probed = tables.lookUp(position, budget);
  const auto ease = [&](Move move) {
    const ProbeResult answers = tables.lookUp(position.after(move), budget);
    // A move after which every answer is equally good sets the opponent no problem, so it comes
    // last.
    const bool harmless = goodMoves(answers) == std::ssize(answers.moves);
    return std::tuple(harmless, goodMoves(answers), move.from.index, move.to.index);
  };
  std::optional<Move> reply;
  for (const MoveVerdict& move : probed.moves) {
    if (move.verdict != probed.verdict) break;
    if (!reply || ease(move.move) < ease(*reply)) reply = move.move;
  }
  return reply;
}

}  // namespace pounce::snails::puzzles
