#include "bindings/reading.hpp"

namespace pounce::python {

input::Source Convert<input::Source>::read(nb::handle given, const Place& place) {
  const bool isPath = nb::isinstance(given, PythonClass<"os.PathLike">::type());
  nb::object content = nb::borrow(given);
  if (isPath) {
    content = PythonClass<"pathlib.Path">::type()(given).attr("read_bytes")();
  } else if (nb::isinstance(given, PythonClass<"io.IOBase">::type())) {
    content = given.attr("read")();
  }
  input::Source source;
  if (nb::isinstance<nb::str>(content)) {
    source = input::Source::ofText(Convert<std::string>::read(content, place));
  } else if (nb::isinstance<nb::bytes>(content)) {
    const auto bytes = nb::borrow<nb::bytes>(content);
    source = input::Source::ofText({bytes.c_str(), bytes.size()});
  } else {
    throwWrongType(given, place, "str, bytes, a path or an open file");
  }
  if (isPath) source.name = formatted("{!r}", nb::str(given));
  return source;
}

Notes::Notes(input::Source& source) : texts_(std::make_shared<std::vector<std::string>>()) {
  source.note = [notes = *this](const std::string& text) { notes.add(text); };
}

void Notes::warn() const {
  for (const std::string& text : *texts_) {
    if (PyErr_WarnEx(PyExc_UserWarning, text.c_str(), 1) != 0) throw nb::python_error();
  }
}

}  // namespace pounce::python
