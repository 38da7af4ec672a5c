#pragma once

#include <optional>
#include <string_view>

namespace pounce {

/// The finite number that all of `text` spells, such as "-2.5" or "1e9".
std::optional<double> parseDecimal(std::string_view text);

}  // namespace pounce
