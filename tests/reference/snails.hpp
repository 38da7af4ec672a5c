// Cats, Rabbits and Snails on an array of letters, with every rule tried by brute force.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace pounce::reference {

/// fromRow, fromColumn, toRow, toColumn
using SnailsRequest = std::array<int, 4>;

struct SnailsBoard {
  /// By row, with FEN's letters and '.' for an empty cell.
  std::vector<std::string> cells{"C..S..C", "..R.R..", ".......", ".......",
                                 ".......", "..r.r..", "c..s..c"};
  bool redToMove = true;
  bool won = false;

  std::string fen() const;
  bool threatened(bool red) const;
  /// The board after a valid request; nothing after an invalid one.
  std::optional<SnailsBoard> after(const SnailsRequest& request) const;
  /// Every valid request, those that overshoot a capture included.
  std::vector<SnailsRequest> validRequests() const;
  /// Plays the request if it is valid, and returns the referee's answer.
  std::string submit(const SnailsRequest& request);
};

}  // namespace pounce::reference
