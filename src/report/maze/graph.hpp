// Cat and Mouse on a graph, in words and JSON. A node is its name if it has one, or else its
// number.
#pragma once

#include <string>

#include "json/json.hpp"
#include "pounce/graph.hpp"

namespace pounce::report {

/// `answer`, which is 1, 2 or 0, and `winner`.
Json graphWinnerJson(graph::Winner winner);

/// `answer`, `winner`, `turns`, `ending`, `reason`, `line` and `cut`.
Json graphLineJson(const graph::NamedPuzzle& named, const graph::Line& line);

/// "1 turns=3 line=[3,4,0]", followed by " cut" if the line was cut short.
std::string graphLineText(const graph::NamedPuzzle& named, const graph::Line& line);

/// The rules, the turns and the ending, in lines that fit a terminal.
std::string explainGraphGame(const graph::NamedPuzzle& named, const graph::Line& line);

}  // namespace pounce::report
