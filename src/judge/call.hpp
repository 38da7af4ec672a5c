// Calls of a solution. In every problem the solution is one function, which takes a list of strings
// and perhaps some whole numbers.
#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace pounce::judge {

using Strings = std::vector<std::string>;

/// The function's arguments.
struct Call {
  Strings strings;             ///< The requests, or the rows of the grid.
  std::vector<int> numbers{};  ///< Nothing, or the cat's jump and the mouse's.
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted comparison.
  friend auto operator<=>(const Call&, const Call&) = default;
};

/// What the function returns.
using Value = std::variant<bool, Strings>;

struct TestCase {
  std::string name;  ///< What it tests, fit for a file name.
  Call call;
  Value expected;
  std::string_view topic{};  ///< One of `Problem::topics`.
};

/// A call, with the answer that a solution gave to it.
struct Observation {
  Call call;
  std::optional<Value> got;  ///< Nothing if it crashed.
};

/// `true` or `["OK","INVALID"]`.
std::string jsonText(const Value& value);

/// Each argument as one line of JSON.
std::string inputText(const Call& call);

/// Reads a value of the same type as `like`. Spacing, line ends, a byte order mark and the case of
/// `true` and `false` are ignored.
std::optional<Value> readValue(std::string_view text, const Value& like);

}  // namespace pounce::judge
