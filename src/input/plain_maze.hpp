// The quick way through a large batch: a line of JSON in the original problem's own form.
#pragma once

#include "input/partial_case.hpp"

namespace pounce::input {

/// Takes a line end and `{"grid":[...],"catJump":N,"mouseJump":N}` into an empty case, if just that
/// has arrived and is faultless. Otherwise it takes nothing, and leaves the text to the grammar.
bool readPlainMaze(Cursor& cursor, PartialCase& partial);

}  // namespace pounce::input
