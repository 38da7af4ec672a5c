// A dot font with the characters that a legend needs.
#pragma once

namespace pounce::report {

inline constexpr int glyphWidth = 5;
inline constexpr int glyphHeight = 9;
/// The rows below these hold the tails of letters such as "p".
inline constexpr int capitalHeight = 7;

/// A character that the font lacks looks like "?".
bool hasDot(char character, int x, int y);

}  // namespace pounce::report
