// The tables ignore the draws by repetition and by the 200-ply rule. This finds out what their
// verdicts are worth in a played game, which has both.
#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "snails/engine/knowledge.hpp"

namespace pounce::snails {

namespace tables {
class TableSet;
}

/// Nearly always a table's mate comes too soon for either draw to matter. Otherwise the ending is
/// played out along the table's best moves, until the mate is near enough or the game is drawn.
/// That effort is bounded. If it settles nothing, the table's winner is only known not to lose.
class PlayedEnding {
 public:
  /// The arguments must outlive this.
  PlayedEnding(tables::TableSet& tables, const Game& game, const std::function<bool()>& mustStop);

  /// What is certain of a position one move after the game's, given the tables' verdict on it.
  Knowledge settle(const Position& position, const Verdict& table);

 private:
  struct SettledMate {
    int quietPlies;  ///< The verdict holds with at most this many plies since a capture.
    Verdict verdict;
  };

  bool comesInTime(const Position& position, const Verdict& table) const;
  /// Both return nothing if they cannot settle the result.
  std::optional<Verdict> playOut(const Position& position, const Verdict& table);
  std::optional<Verdict> playOutMoves(const Position& position, Result result);

  tables::TableSet& tables_;
  const std::function<bool()>& mustStop_;
  /// A return to one of these counts as a draw: first those that the game has reached twice, then
  /// those on the line being played out, since the quickest win never goes round in a circle.
  std::vector<Position> closed_;
  std::size_t reachedTwice_ = 0;
  /// The shortest distance to mate among the positions that the game has reached twice, or 0 if one
  /// of them is won but has no distance.
  std::optional<int> nearestRepetition_;
  std::unordered_map<Position, SettledMate> mates_;
  int positionsLeft_ = 4000;
};

}  // namespace pounce::snails
