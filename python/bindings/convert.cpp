#include "bindings/convert.hpp"

namespace pounce::python {

std::string Place::text() const {
  return parent != nullptr ? fmt::format("{}[{}]", parent->text(), index) : name;
}

void throwWrongType(nb::handle given, const Place& place, std::string_view wanted) {
  const std::string message =
      fmt::format("{} must be {}, not {}", place.text(), wanted, nb::inst_name(given).c_str());
  throw nb::type_error(message.c_str());
}

std::string shortRepr(std::string_view text) {
  return nb::cast<std::string>(PythonClass<"reprlib.repr">::make(text));
}

nb::handle importType(std::string_view path) {
  const std::size_t dot = path.rfind('.');
  const nb::module_ module = nb::module_::import_(std::string(path.substr(0, dot)).c_str());
  return nb::getattr(module, nb::cast(path.substr(dot + 1))).release();
}

bool Convert<bool>::read(nb::handle given, const Place& place) {
  const bool isFlag =
      nb::isinstance<nb::bool_>(given) || nb::isinstance(given, PythonClass<"numpy.bool_">::type());
  if (!isFlag) throwWrongType(given, place, "bool");
  return static_cast<bool>(nb::bool_(given));
}

std::string Convert<std::string>::read(nb::handle given, const Place& place) {
  if (std::string text; nb::try_cast(given, text)) return text;
  if (!nb::isinstance<nb::str>(given)) throwWrongType(given, place, "str");
  // The text has a lone surrogate. Once escaped, that is treated like any other stray character.
  return nb::cast<std::string>(given.attr("encode")("utf-8", "backslashreplace").attr("decode")());
}

std::filesystem::path Convert<std::filesystem::path>::read(nb::handle given, const Place& place) {
  const nb::object text = PythonClass<"os.fsdecode">::type()(given);
  std::filesystem::path path;
  if (!nb::try_cast(text, path) || path.empty()) {
    throw InputError(formatted("{} is {!r}, which is not a path", place.text(), text));
  }
  // Files are opened when they are first needed, and the program may change folder before that.
  path = absolute(path);
  std::error_code unknown;
  if (exists(path, unknown) && !is_directory(path, unknown)) {
    throw InputError(formatted("{} is {!r}, which is not a folder", place.text(), text));
  }
  return path;
}

std::vector<int> readNumbers(nb::handle given, const Place& place, std::size_t count,
                             std::string_view wanted) {
  if (!PySequence_Check(given.ptr()) || nb::isinstance<nb::str>(given)) {
    throwWrongType(given, place, wanted);
  }
  if (const std::size_t size = nb::len(given); size != count) {
    throw InputError(fmt::format("{} has length {}, and must be {}", place.text(), size, wanted));
  }
  std::vector<int> numbers(count);
  for (std::size_t index = 0; index < count; ++index) {
    numbers[index] = Convert<int>::read(nb::object(given[index]), Place(place, index));
  }
  return numbers;
}

}  // namespace pounce::python
