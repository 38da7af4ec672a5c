// A fast path for large batches, in which each line is JSON in the original problem's own form.
#pragma once

#include "input/partial_case.hpp"

namespace pounce::input {

/// Reads a line end and `{"grid":[...],"catJump":N,"mouseJump":N}` into an empty case, if exactly
/// that is already buffered and is valid. Otherwise it takes nothing, and the parser reads the
/// text.
bool readPlainMaze(Cursor& cursor, PartialCase& partial);

}  // namespace pounce::input
