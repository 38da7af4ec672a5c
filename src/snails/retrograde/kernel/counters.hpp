// A word has 49 bits for the board. Its other bits hold counters, which record what `findLost` last
// found in the word with the defender to move.
#pragma once

#include "snails/rules/bitboard.hpp"

namespace pounce::snails::retrograde {

/// Counts the cells of the attacker's snail for which a quiet move saves the defender. The count
/// can only fall, and the word has a new loss only when it does. A word whose count is 0 is never
/// searched again.
inline constexpr int savedShift = 56;
inline constexpr Bitboard savedCounter = Bitboard{0x3f} << savedShift;
/// Counts the cells for which the defender is lost. The count is spread over the spare bit beside
/// each rank of the board, with its lowest bit beside the first rank.
inline constexpr Bitboard lostCounter = 0x0080808080808080;
/// Set once it is known that no capture saves the defender anywhere in the word.
inline constexpr Bitboard capturesFail = Bitboard{1} << 63;

}  // namespace pounce::snails::retrograde
