// A word's bits off the board record what `findLost` last saw there, with the defender to move.
#pragma once

#include "snails/rules/bitboard.hpp"

namespace pounce::snails::retrograde {

/// For how many cells of the attacker's snail a quiet move saves the defender. It can only fall,
/// and a word has no new loss unless it has. It is 0 in a word that need not be searched again.
inline constexpr int savedShift = 56;
inline constexpr Bitboard savedCounter = Bitboard{0x3f} << savedShift;
/// For how many the defender is lost. It has a bit beside each rank of the board, the lowest first.
inline constexpr Bitboard lostCounter = 0x0080808080808080;
/// Set once it is known that no capture saves the defender anywhere in the word.
inline constexpr Bitboard capturesFail = Bitboard{1} << 63;

}  // namespace pounce::snails::retrograde
