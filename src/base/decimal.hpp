#pragma once

#include <optional>
#include <string_view>

namespace pounce {

/// The whole number, with an optional sign, that all of `text` spells. One too large for an `int`
/// becomes the nearest that fits.
std::optional<int> parseInteger(std::string_view text);

/// The finite number that all of `text` spells, such as "-2.5" or "1e9".
std::optional<double> parseDecimal(std::string_view text);

}  // namespace pounce
