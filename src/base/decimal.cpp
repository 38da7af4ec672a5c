#include "base/decimal.hpp"

#include <charconv>
#include <cmath>
#include <cstdlib>
#include <limits>
#include <string>

namespace pounce {

std::optional<int> parseInteger(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) text.remove_prefix(1);
  int value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error == std::errc::invalid_argument || end != text.data() + text.size()) return {};
  if (error != std::errc::result_out_of_range) return value;
  return text[0] == '-' ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();
}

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
