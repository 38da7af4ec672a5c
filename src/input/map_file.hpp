// The grammar of Moving AI's `.map` files.
#pragma once

#include "input/grid.hpp"

namespace pounce::input {

/// Whether a map's header comes next.
bool startsMap(Tokens& tokens);

/// Reads the header and the rows, which must be all that is left.
void readMap(Tokens& tokens, GridDraft& grid);

}  // namespace pounce::input
