#include "base/decimal.hpp"

#include <cmath>
#include <cstdlib>
#include <string>

namespace pounce {

std::optional<double> parseDecimal(std::string_view text) {
  // The `from_chars` of libc++ reads no floating point on macOS or in a browser.
  const std::string digits(text);
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end);
  const bool isPlain =
      !text.empty() && text.find_first_not_of("0123456789.eE+-") == std::string::npos;
  return isPlain && *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace pounce
