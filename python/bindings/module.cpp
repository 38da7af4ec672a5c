// pounce._native. Users import its names from pounce, pounce.snails and pounce.maze.
#include "bindings/bind.hpp"
#include "bindings/work.hpp"
#include "pounce/pounce.hpp"

namespace pounce::python {
namespace {

void bindErrors(nb::module_& module) {
  nb::exception<InputError>(module, "InputError", PyExc_ValueError).attr("__doc__") =
      "The input is malformed or impossible. The message names the place and the cause.";
  nb::exception<ResourceError>(module, "ResourceError", PyExc_RuntimeError).attr("__doc__") =
      "The work would pass a stated limit or its memory budget, or the disk failed it.";
  nb::exception<DamagedFileError>(module, "DamagedFileError", PyExc_RuntimeError).attr("__doc__") =
      "A stored file is damaged, cut short or in a newer format. The message names the file.";
}

void bindPackage(nb::module_& module) {
  // A daemon thread, or a class that a conversion has looked up, may outlive the interpreter.
  nb::set_leak_warnings(false);
  stopWorkAtExit();
  bindErrors(module);
  module.attr("VERSION") = POUNCE_VERSION;
  module.def(
      "play_animal_game",
      [](Arg<std::vector<std::string>> moves) {
        const std::vector<std::string> requests = moves.read("moves");
        return briefly([&] { return playAnimalGame(requests); });
      },
      "moves"_a,
      "Referees a game of Cats, Rabbits and Snails from the start.\n\n"
      "Each request is 'fromRow fromColumn toRow toColumn', and each answer is 'OK', 'INVALID',\n"
      "'RED_WINS', 'BLUE_WINS' or 'GAME_OVER'.");

  nb::module_ snails = module.def_submodule("snails");
  nb::module_ maze = module.def_submodule("maze");
  bindEnums(module, snails, maze);

  bindSnailsRules(snails);
  bindSnailsText();
  bindSnailsEngine(snails);
  bindSnailsTables(snails);
  bindSnailsVerifier(snails);
  bindSnailsElo(snails);
  bindSnailsEncoding(snails);
  bindSnailsBatches(snails);

  bindMazePuzzles(maze);
  bindMazeSolvers(maze);
  bindMazeGraphs(maze);

  bindJudge(module);
}

}  // namespace
}  // namespace pounce::python

NB_MODULE(_native, module) { pounce::python::bindPackage(module); }
