// The header row of a spreadsheet of requests. Its columns may come in any order.
#pragma once

#include <optional>
#include <vector>

#include "input/tokens.hpp"

namespace pounce::input {

/// For each column, its place in a request (fromRow 0, fromColumn 1, toRow 2, toColumn 3), or
/// nothing for a column of move numbers or answers.
using MoveHeader = std::vector<std::optional<int>>;

/// The columns of the next line, if it names those of a request. Nothing is taken.
std::optional<MoveHeader> peekMoveHeader(Tokens& tokens);

}  // namespace pounce::input
