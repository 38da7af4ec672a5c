// The parts of the module, and what they share.
#pragma once

#include "bindings/convert.hpp"

namespace pounce::python {

/// Type checkers want `==` to take any object.
inline constexpr const char* equalitySignature = "def __eq__(self, other: object, /) -> bool";

/// The value for `__reduce__` to return. A pickle then holds only a constructor's arguments, so a
/// damaged one is caught by the constructor's checks.
template <class T, class... Arguments>
nb::typed<nb::tuple, nb::any, nb::any> rebuiltFrom(const Arguments&... arguments) {
  return nb::make_tuple(nb::type<T>(), nb::make_tuple(nb::cast(arguments)...));
}

/// Calls a function of the package's Python half that returns a string.
template <Literal function, class... Arguments>
nb::str textFrom(const Arguments&... arguments) {
  return nb::str(PythonClass<function>::make(arguments...));
}

/// The address of the page, for a link.
using Page = Arg<std::optional<std::string>>;

void bindEnums(nb::module_& module, nb::module_& ofSnails, nb::module_& ofMaze);
void bindSnailsRules(nb::module_& module);
void bindSnailsText();
void bindSnailsEngine(nb::module_& module);
void bindSnailsTables(nb::module_& module);
void bindSnailsVerifier(nb::module_& module);
void bindSnailsElo(nb::module_& module);
void bindSnailsEncoding(nb::module_& module);
void bindSnailsBatches(nb::module_& module);
void bindMazePuzzles(nb::module_& module);
void bindMazeSolvers(nb::module_& module);
void bindMazeGraphs(nb::module_& module);
void bindJudge(nb::module_& module);

}  // namespace pounce::python
