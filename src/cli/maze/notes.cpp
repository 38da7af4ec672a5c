#include "cli/maze/notes.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/output.hpp"

namespace pounce::cli {
namespace {

constexpr std::uint64_t mostLimitNotes = 3;

}  // namespace

void MazeNotes::noteAssumptions(const input::MazeCase& maze) {
  if (assumptionsNoted_ || !maze.isAllDefaults()) return;
  assumptionsNoted_ = true;
  note(
      "assuming the classic rules and jumps of 1; set --cat-jump and --mouse-jump, or give "
      "--rules chase for the game in which the cat starts");
}

bool MazeNotes::names() { return ++limitedCases_ <= mostLimitNotes; }

void MazeNotes::noteLimit(const input::MazeCase& maze, std::uint64_t number,
                          maze::LimitEffect effect) {
  if (effect == maze::LimitEffect::none || !hasDefaultLimit(maze) || !names()) return;
  const maze::Rules& rules = maze.puzzle.rules;
  const std::string limit = fmt::format("the default limit of {} turns", rules.turnLimit.value());
  if (effect != maze::LimitEffect::unknown) {
    note(fmt::format("case {}: {} alone cost the {} the game; it wins with --turn-limit none",
                     number, limit, effect == maze::LimitEffect::stopsTheCat ? "cat" : "mouse"));
  } else if (rules.atLimit == maze::AtLimit::cat) {
    note(fmt::format(
        "case {}: the mouse does not win within {}; --turn-limit none tells whether it wins later",
        number, limit));
  } else {
    note(fmt::format(
        "case {}: neither animal wins within {}; --turn-limit none tells whether one wins later",
        number, limit));
  }
}

void MazeNotes::noteGamesAtLimit(const input::MazeCase& maze, std::uint64_t number,
                                 std::string_view games) {
  if (!names()) return;
  note(
      fmt::format("case {}: {} went to the cat only by the default limit of {} turns; --turn-limit "
                  "sets another",
                  number, games, maze.puzzle.rules.turnLimit.value()));
}

void MazeNotes::finish() const {
  if (limitedCases_ <= mostLimitNotes) return;
  note(fmt::format("the default limit also decided, or may have decided, {}",
                   counted(limitedCases_ - mostLimitNotes, "later case")));
}

maze::Puzzle drawnAtLimit(maze::Puzzle puzzle) {
  puzzle.rules.atLimit = maze::AtLimit::draw;
  return puzzle;
}

}  // namespace pounce::cli
