#include "cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce::cli {
namespace {

template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return {};
  return number;
}

std::string mustBe(const std::string& name, std::string_view value, std::string_view wanted) {
  return fmt::format("{} is {}, and must be {}", name, quote(value), wanted);
}

}  // namespace

std::vector<std::string> Option::choices() const {
  // An upper-case alternative, as in "N|none", stands for any value.
  const auto isUpper = [](unsigned char letter) { return std::isupper(letter) != 0; };
  if (std::any_of(value.begin(), value.end(), isUpper)) return {};
  const std::vector<std::string_view> words = splitAt(value, "|");
  return {words.begin(), words.end()};
}

std::vector<std::string> Arguments::list(const std::string& name) const {
  return has(name) ? values_.at(name) : std::vector<std::string>();
}

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return {};
  return values_.at(name).back();
}

std::optional<bool> Arguments::toggle(const std::string& name) const {
  if (!has(name)) return {};
  return text(name) != "false";
}

std::optional<int> Arguments::integer(const std::string& name, int least, int most) const {
  const std::optional<std::string> value = text(name);
  if (!value) return {};
  const std::optional<int> number = parseNumber<int>(*value);
  if (number && *number >= least && *number <= most) return number;
  throw InputError(mustBe(name, *value, fmt::format("a whole number from {} to {}", least, most)));
}

std::optional<int> Arguments::limited(const std::string& name, int least, int most) const {
  const std::string value = text(name).value_or("");
  const bool digits = !value.empty() && value.find_first_not_of("0123456789") == std::string::npos;
  if (digits && parseNumber<std::int64_t>(value).value_or(INT64_MAX) > most) {
    throw ResourceError(
        fmt::format("{} is {}, and the limit is {}", name, quote(value), grouped(most)));
  }
  return integer(name, least, most);
}

std::optional<std::uint64_t> Arguments::count(const std::string& name, std::uint64_t least) const {
  const std::optional<std::string> value = text(name);
  if (!value) return {};
  const std::optional<std::uint64_t> number = parseNumber<std::uint64_t>(*value);
  if (number && *number >= least) return number;
  throw InputError(mustBe(name, *value, fmt::format("a whole number from {} to 2^64 - 1", least)));
}

std::optional<double> Arguments::decimal(const std::string& name) const {
  const std::optional<std::string> value = text(name);
  if (!value) return {};
  const std::optional<double> number = parseDecimal(*value);
  if (number) return number;
  throw InputError(mustBe(name, *value, "a number"));
}

std::optional<std::uint64_t> Arguments::size(const std::string& name) const {
  const std::optional<std::string> value = text(name);
  if (!value) return {};
  std::string upper = *value;
  for (char& letter : upper) letter = static_cast<char>(std::toupper(letter & 0xff));
  const std::size_t split = std::min(upper.find_first_not_of("0123456789."), upper.size());
  const std::string unit = upper.substr(split);
  const double number = parseDecimal(upper.substr(0, split)).value_or(0);

  double bytes = unit.empty() || unit == "B" ? number : 0;
  double scale = 1;
  for (const std::string prefix : {"K", "M", "G", "T"}) {
    scale *= 1024;
    if (unit == prefix || unit == prefix + "B" || unit == prefix + "IB") bytes = number * scale;
  }
  if (bytes >= 1 && bytes < 0x1p63) return static_cast<std::uint64_t>(bytes);
  throw InputError(mustBe(name, *value, "a size such as 512M or 8G"));
}

}  // namespace pounce::cli
