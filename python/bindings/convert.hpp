// Between Python's values and the library's. nanobind's casters do this work, with two additions.
//
// A type whose class is written in Python, such as a dataclass, has a `Convert<T>::write`.
//
// nanobind answers every bad argument with a `TypeError`, but a number that is out of range or a
// malformed move must raise `InputError` and name its place. A function takes such an argument as
// an `Arg<T>`, which `Convert<T>::read` checks.
#pragma once

#include <fmt/format.h>
#include <nanobind/nanobind.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <concepts>
#include <limits>

#include "pounce/errors.hpp"

namespace pounce::python {

namespace nb = nanobind;
using namespace nb::literals;
using nb::detail::const_name;
using nb::detail::io_name;

/// Names an argument or a part of one, such as "moves[3]". The text is built only for an error.
struct Place {
  Place(const char* argument) : name(argument) {}
  Place(const Place& whole, std::size_t item) : parent(&whole), index(item) {}
  std::string text() const;

  const char* name = nullptr;
  const Place* parent = nullptr;
  std::size_t index = 0;
};

[[noreturn]] void throwWrongType(nb::handle given, const Place& place, std::string_view wanted);

/// A user's text for a message: short, escaped and in quotes.
std::string shortRepr(std::string_view text);

/// Fills a pattern for Python's `str.format`.
template <class... Arguments>
std::string formatted(const char* pattern, const Arguments&... arguments) {
  return nb::cast<std::string>(nb::str(pattern).format(nb::cast(arguments)...));
}

/// The default conversion, for a class that is bound with `nb::class_`.
template <class T>
struct Convert {
  static constexpr auto name = const_name<T>();
  static auto read(nb::handle given, const Place& place) {
    if (nb::isinstance<T>(given) && nb::inst_ready(given)) return nb::cast<T>(given);
    throwWrongType(given, place, nb::type_name(nb::type<T>()).c_str());
  }
};

/// An argument that is yet to be read. Reading may run any Python code, and so let other threads
/// in. A function must read all of its arguments before it looks at an object that can change.
template <class T>
struct Arg {
  T read(const char* name) const { return Convert<T>::read(given, name); }
  nb::handle given;
};

template <std::integral T>
T readInteger(nb::handle given, const Place& place, T least, T most) {
  if (!PyIndex_Check(given.ptr())) throwWrongType(given, place, "int");
  const nb::object number = nb::steal(PyNumber_Index(given.ptr()));
  if (!number) throw nb::python_error();
  T value{};
  const bool fits = nb::try_cast(number, value);
  if (fits && value >= least && value <= most) return value;
  const bool low = number < nb::int_(least);
  throw InputError(fmt::format("{} is {}, and must be at {} {}", place.text(),
                               fits ? fmt::to_string(value) : "out of range",
                               low ? "least" : "most", low ? least : most));
}

template <std::integral T>
struct Convert<T> {
  static constexpr auto name = const_name("int");
  static T read(nb::handle given, const Place& place) {
    return readInteger(given, place, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
  }
};

/// An `int` with a range of its own.
template <int least, int most = std::numeric_limits<int>::max()>
struct Within {
  operator int() const { return value; }
  int value;
};

template <int least, int most>
struct Convert<Within<least, most>> {
  static constexpr auto name = const_name("int");
  static Within<least, most> read(nb::handle given, const Place& place) {
    return {readInteger(given, place, least, most)};
  }
};

/// Unlike nanobind's caster, this also accepts `numpy.bool_`.
template <>
struct Convert<bool> {
  static constexpr auto name = const_name("bool");
  static bool read(nb::handle given, const Place& place);
};

template <>
struct Convert<std::string> {
  static constexpr auto name = const_name("str");
  static std::string read(nb::handle given, const Place& place);
};

/// A folder, which need not exist yet.
template <>
struct Convert<std::filesystem::path> {
  static constexpr auto name = const_name("str | os.PathLike[str]");
  static std::filesystem::path read(nb::handle given, const Place& place);
};

/// An enumeration of `bindEnums`. A member may be given as its text.
template <class T>
requires std::is_enum_v<T>
struct Convert<T> {
  static constexpr auto name = const_name<T>() + const_name(" | str");
  static T read(nb::handle given, const Place& place) {
    return nb::cast<T>(nb::type<T>()(Convert<std::string>::read(given, place)));
  }
};

template <class T>
struct Convert<std::optional<T>> {
  // nanobind itself adds "| None" to an argument whose default is None.
  static constexpr auto name = Convert<T>::name;
  static std::optional<T> read(nb::handle given, const Place& place) {
    if (given.is_none()) return std::nullopt;
    return Convert<T>::read(given, place);
  }
};

/// Calls `visit` for each item of any iterable but a string. Ctrl-C can stop an endless one.
template <class Visit>
void forEachItem(nb::handle given, const Place& place, Visit visit) {
  if (nb::isinstance<nb::str>(given) || !nb::isinstance<nb::iterable>(given)) {
    throwWrongType(given, place, "a list");
  }
  std::size_t index = 0;
  for (const nb::handle item : given) {
    visit(item, Place(place, index++));
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
  }
}

template <class T>
struct Convert<std::vector<T>> {
  static constexpr auto name =
      const_name("collections.abc.Iterable[") + Convert<T>::name + const_name("]");
  static std::vector<T> read(nb::handle given, const Place& place) {
    std::vector<T> values;
    forEachItem(given, place, [&](nb::handle item, const Place& itemPlace) {
      values.push_back(Convert<T>::read(item, itemPlace));
    });
    return values;
  }
};

/// A sequence of exactly `count` numbers. `wanted` describes it in a message.
std::vector<int> readNumbers(nb::handle given, const Place& place, std::size_t count,
                             std::string_view wanted);

/// Imports a class such as "pounce.maze.Line". The reference is never released.
nb::handle importType(std::string_view path);

/// A string literal as a template argument.
template <std::size_t size>
struct Literal {
  constexpr Literal(const char (&literal)[size]) { std::copy_n(literal, size, text); }
  char text[size]{};
};

template <Literal path>
struct PythonClass {
  static constexpr auto name = const_name(path.text);

  static nb::handle type() {
    // A static initialiser would hold its lock while the import releases the GIL, risking deadlock.
    static nb::handle found;
    if (!found) found = importType(path.text);
    return found;
  }

  template <class... Arguments>
  static nb::object make(const Arguments&... arguments) {
    return type()(nb::cast(arguments)...);
  }
};

template <class T>
T readField(nb::handle record, const char* name) {
  return Convert<T>::read(nb::getattr(record, name), name);
}

/// Converts between a struct and a dataclass whose fields are these `members`, in this order.
template <class T, Literal path, auto... members>
struct Record : PythonClass<path> {
  using PythonClass<path>::type;

  static nb::object write(const T& value) { return PythonClass<path>::make(value.*members...); }
  static T read(nb::handle given, const Place& place) {
    if (!nb::isinstance(given, type())) throwWrongType(given, place, path.text);
    const nb::object fields = type().attr("__match_args__");
    T value{};
    std::size_t next = 0;
    const auto fill = [&]<class Field>(Field& field) {
      field = readField<Field>(given, nb::str(fields[next++]).c_str());
    };
    (fill(value.*members), ...);
    return value;
  }
};

template <class T>
concept HasPythonClass = requires {
  &Convert<T>::write;
};

}  // namespace pounce::python

namespace nanobind::detail {

template <class T>
struct type_caster<pounce::python::Arg<T>> {
  NB_TYPE_CASTER(pounce::python::Arg<T>, pounce::python::Convert<T>::name)
  bool from_python(handle given, std::uint32_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    value.given = given;
    return true;
  }
};

template <pounce::python::HasPythonClass T>
struct type_caster<T> {
  static constexpr auto Name = pounce::python::Convert<T>::name;
  static handle from_cpp(const T& value, rv_policy /*policy*/, cleanup_list* /*cleanup*/) noexcept {
    try {
      return pounce::python::Convert<T>::write(value).release();
    } catch (python_error& error) {
      error.restore();
    } catch (const std::exception& error) {
      PyErr_SetString(PyExc_RuntimeError, error.what());
    }
    return {};
  }
};

}  // namespace nanobind::detail
