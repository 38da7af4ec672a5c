// People's text, through the program's own reader.
#pragma once

#include <memory>

#include "bindings/work.hpp"
#include "input/reader.hpp"

namespace pounce::python {

/// Text, bytes in any encoding that the reader knows, a path, or an open file.
template <>
struct Convert<input::Source> {
  static constexpr auto name = const_name("str | bytes | os.PathLike[str] | typing.IO[typing.Any]");
  static input::Source read(nb::handle given, const Place& place);
};

/// Notes on what the reader skipped or assumed. They are gathered without the GIL, and issued as
/// Python warnings afterwards.
class Notes {
 public:
  explicit Notes(input::Source& source);
  void add(const std::string& text) const { texts_->push_back(text); }
  /// Raises if the user has turned warnings into errors.
  void warn() const;

 private:
  std::shared_ptr<std::vector<std::string>> texts_;
};

/// Calls `next` without the GIL until it gives nothing, or has given `most` cases.
template <class Next>
auto readCases(Next next, std::size_t most) try {
  std::vector<typename std::invoke_result_t<Next>::value_type> cases;
  while (cases.size() < most) {
    auto found = briefly(next);
    if (!found) break;
    cases.push_back(std::move(*found));
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
  return cases;
} catch (const input::TextError& error) {
  // The error's own advice names command-line options, so Python's keywords are suggested instead.
  const bool needsCell = std::string_view(error.what()).find("--", error.placeAndCause().size()) !=
                         std::string_view::npos;
  throw InputError(error.placeAndCause() +
                   (needsCell ? "; mouse=, cat= and food= take a (row, column)" : ""));
}

/// Returns the only case, or throws if there are several. `read(n)` must read at most n cases.
template <class Read>
auto onlyCase(Read read, std::string_view things) {
  auto cases = read(2);
  if (cases.size() > 1) {
    throw InputError(fmt::format("the text holds several {}; read_all() gives them all", things));
  }
  return std::move(cases.at(0));
}

}  // namespace pounce::python
