// The grammar of Snails requests: four numbers or two squares, in a list or on bare lines.
#pragma once

#include <optional>

#include "input/move_header.hpp"
#include "input/request_builder.hpp"
#include "input/tokens.hpp"

namespace pounce::input {

/// A bracketed list of requests, which comes next.
void readMoveList(Tokens& tokens, Requests& requests);
/// One bare line of requests, in the columns of `header` if there is one.
void readMoveLine(Tokens& tokens, const std::optional<MoveHeader>& header, Requests& requests);

}  // namespace pounce::input
