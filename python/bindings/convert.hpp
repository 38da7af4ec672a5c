// Between Python's values and the library's. `Convert<T>` reads or writes one type, and a bound
// function names it as an `Arg<T>` or an `Out<T>`.
//
// nanobind's own casters can only say that a call matched no signature. These raise `InputError`
// for a value that is out of range and `TypeError` for one of the wrong type, and name the place.
#pragma once

#include <fmt/format.h>
#include <nanobind/nanobind.h>

#include <algorithm>
#include <concepts>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "pounce/errors.hpp"

namespace pounce::python {

namespace nb = nanobind;
using namespace nb::literals;
using nb::detail::const_name;
using nb::detail::io_name;

/// An argument or a part of one, such as "moves[3]". It is spelt out only for a message.
struct Place {
  Place(const char* argument) : name(argument) {}
  Place(const Place& whole, std::size_t item) : parent(&whole), index(item) {}
  std::string text() const;

  const char* name = nullptr;
  const Place* parent = nullptr;
  std::size_t index = 0;
};

[[noreturn]] void throwWrongType(nb::handle given, const Place& place, std::string_view wanted);

/// A class of the Python half of the package, such as "pounce.maze.Line". It is never released.
nb::handle importType(std::string_view path);

/// By default, a class that is bound with `nb::class_`.
template <class T>
struct Convert {
  static constexpr auto name = const_name<T>();

  static nb::object write(const T& value) { return nb::cast(value, nb::rv_policy::copy); }
  static T read(nb::handle given, const Place& place) {
    if (!nb::isinstance<T>(given) || !nb::inst_ready(given)) {
      throwWrongType(given, place, nb::type_name(nb::type<T>()).c_str());
    }
    return *nb::inst_ptr<T>(given);
  }
};

template <class T>
nb::object toPython(const T& value) {
  return Convert<T>::write(value);
}

/// An argument that is yet to be read. Reading may run any Python code, and so let other threads
/// in: a function reads all of its arguments before it looks at an object that can change.
template <class T>
struct Arg {
  T read(const char* name) const { return Convert<T>::read(given, name); }
  nb::handle given;
};

template <class T>
struct Out {
  Out(const T& value) : object(toPython(value)) {}
  nb::object object;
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
  static nb::object write(T value) { return nb::int_(value); }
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

template <>
struct Convert<bool> {
  static constexpr auto name = const_name("bool");
  static nb::object write(bool value) { return nb::bool_(value); }
  static bool read(nb::handle given, const Place& place);
};

template <>
struct Convert<double> {
  static constexpr auto name = const_name("float");
  static nb::object write(double value) { return nb::float_(value); }
  static double read(nb::handle given, const Place& place);
};

template <>
struct Convert<std::string> {
  static constexpr auto name = const_name("str");
  static nb::object write(std::string_view text) { return nb::str(text.data(), text.size()); }
  static std::string read(nb::handle given, const Place& place);
};

template <>
struct Convert<std::string_view> : Convert<std::string> {};

template <>
struct Convert<std::filesystem::path> {
  static constexpr auto name = io_name("str | os.PathLike[str]", "pathlib.Path");
  static nb::object write(const std::filesystem::path& path);
  static std::filesystem::path read(nb::handle given, const Place& place);
};

template <class T>
struct Convert<std::optional<T>> {
  // nanobind itself adds "| None" to an argument whose default is None.
  static constexpr auto name = Convert<T>::name + io_name("", " | None");
  static nb::object write(const std::optional<T>& value) {
    return value ? toPython(*value) : nb::none();
  }
  static std::optional<T> read(nb::handle given, const Place& place) {
    if (given.is_none()) return std::nullopt;
    return Convert<T>::read(given, place);
  }
};

/// Calls `visit` for each item of any iterable but a string, and hears Ctrl-C in an endless one.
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
      io_name("collections.abc.Iterable[", "list[") + Convert<T>::name + const_name("]");
  static nb::object write(const std::vector<T>& values) {
    nb::list list;
    for (const T& value : values) list.append(toPython(value));
    return list;
  }
  static std::vector<T> read(nb::handle given, const Place& place) {
    std::vector<T> values;
    forEachItem(given, place, [&](nb::handle item, const Place& itemPlace) {
      values.push_back(Convert<T>::read(item, itemPlace));
    });
    return values;
  }
};

/// A pair of numbers, as a row and a column.
std::pair<int, int> readCoordinates(nb::handle given, const Place& place);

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
    // Not in an initialiser, whose lock would be held while the import lets go of the GIL.
    static nb::handle found;
    if (!found) found = importType(path.text);
    return found;
  }
};

/// An enumeration whose members stand in the same order in both languages.
template <class T, Literal path>
struct Choice : PythonClass<path> {
  using PythonClass<path>::type;
  static constexpr auto name = PythonClass<path>::name + io_name(" | str", "");

  static nb::object write(T value) { return members()[static_cast<std::size_t>(value)]; }
  static T read(nb::handle given, const Place& place) {
    const std::string value = Convert<std::string>::read(given, place);
    return static_cast<T>(nb::cast<int>(members().attr("index")(type()(toPython(value)))));
  }

 private:
  static nb::handle members() {
    static nb::handle found;
    if (!found) found = nb::tuple(type()).release();
    return found;
  }
};

template <class T>
T readField(nb::handle record, const char* name) {
  return Convert<T>::read(nb::getattr(record, name), name);
}

/// A struct and a dataclass that has these of its members, in this order.
template <class T, Literal path, auto... members>
struct Record : PythonClass<path> {
  using PythonClass<path>::type;

  static nb::object write(const T& value) { return type()(toPython(value.*members)...); }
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

/// Type checkers want `==` to take any object.
inline constexpr const char* equalitySignature = "def __eq__(self, other: object, /) -> bool";

/// What `__reduce__` returns. A pickle then holds only the arguments of a constructor, and a
/// damaged one meets the constructor's checks.
template <class T, class... Arguments>
nb::typed<nb::tuple, nb::any, nb::any> rebuiltFrom(const Arguments&... arguments) {
  return nb::make_tuple(nb::type<T>(), nb::make_tuple(toPython(arguments)...));
}

/// "Game(Position(...), moves=[...])", from a pattern for Python's `str.format`.
template <class... Arguments>
nb::str formatted(const char* pattern, const Arguments&... arguments) {
  return nb::str(pattern).format(toPython(arguments)...);
}

/// Calls a function of pounce/_drawing.py.
template <class... Arguments>
nb::str drawn(const char* function, const Arguments&... arguments) {
  return nb::str(nb::module_::import_("pounce._drawing").attr(function)(arguments...));
}

/// Calls a function of pounce/_export.py.
template <class... Arguments>
nb::str exported(const char* function, const Arguments&... arguments) {
  return nb::str(nb::module_::import_("pounce._export").attr(function)(arguments...));
}

/// The address of the page, for a link.
using Page = Arg<std::optional<std::string>>;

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

template <class T>
struct type_caster<pounce::python::Out<T>> {
  static constexpr auto Name = pounce::python::Convert<T>::name;
  static handle from_cpp(const pounce::python::Out<T>& out, rv_policy /*policy*/,
                         cleanup_list* /*cleanup*/) noexcept {
    return out.object.inc_ref();
  }
};

}  // namespace nanobind::detail
