#pragma once

#include "bindings/convert.hpp"

namespace pounce::python {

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
