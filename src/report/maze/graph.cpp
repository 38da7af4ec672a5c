#include "report/maze/graph.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "maze/graph/board.hpp"
#include "report/maze/reasons.hpp"
#include "report/maze/results.hpp"

namespace pounce::report {
namespace {

std::string nodeText(const graph::NamedPuzzle& named, graph::Node node) {
  return named.names.empty() ? fmt::format("node {}", node) : quote(named.names[node]);
}

Json nodesJson(const graph::NamedPuzzle& named, const std::vector<graph::Node>& nodes) {
  Json json = Json::array();
  for (const graph::Node node : nodes)
    json.push_back(named.names.empty() ? Json(node) : Json(named.names[node]));
  return json;
}

std::string describeGraph(const graph::NamedPuzzle& named) {
  constexpr std::array<std::string_view, 3> catAtExit{"may not enter", "may enter",
                                                      "also wins by reaching"};
  const graph::Puzzle& puzzle = named.puzzle;
  const graph::Rules& rules = puzzle.rules;
  const std::string exits = puzzle.exits.size() == 1
                                ? "the exit is " + nodeText(named, puzzle.exits[0])
                                : "there are " + counted(puzzle.exits.size(), "exit");
  return fmt::format(
      "A graph of {}. The mouse is at {}, the cat is at {}, and {}. The {} starts; staying put is "
      "{}; {}{}.",
      counted(puzzle.mouseMoves.size(), "node"), nodeText(named, puzzle.mouse),
      nodeText(named, puzzle.cat), exits, nameOf(rules.first),
      rules.stay ? "allowed" : "not allowed",
      puzzle.exits.empty()
          ? ""
          : fmt::format("the cat {} an exit; ", catAtExit[static_cast<int>(rules.catAtExit)]),
      describeLimit(rules.turnLimit, rules.atLimit));
}

/// Lists the turns. The middle of a long game is left out.
std::string listGraphTurns(const graph::NamedPuzzle& named, const graph::Line& line) {
  constexpr int keptAtEachEnd = 20;
  const int turns = static_cast<int>(line.nodes.size());
  graph::State state{named.puzzle.mouse, named.puzzle.cat, named.puzzle.rules.first};
  std::string text = "  Turn\n";
  for (const graph::Node to : line.nodes) {
    const int turn = state.turnsPlayed + 1;
    if (turn <= keptAtEachEnd || turn > turns - keptAtEachEnd) {
      text += fmt::format("{:6}  {} {} {}\n", turn, nameOf(state.toMove),
                          to == nodeOf(state, state.toMove) ? "stays at" : "goes to",
                          nodeText(named, to));
    } else if (turn == keptAtEachEnd + 1) {
      text += fmt::format("   ...  {} more\n", counted(turns - 2 * keptAtEachEnd, "turn"));
    }
    state = after(state, to);
  }
  return text + describeUnfinished(line.ending, line.cut, turns);
}

std::string explainGraphEnding(const graph::NamedPuzzle& named, const graph::Line& line) {
  if (!line.turns || line.ending == graph::Ending::turnLimit) {
    return explainEnding({}, {line.winner, line.ending, line.turns});
  }
  const std::string what = line.ending == graph::Ending::capture
                               ? describeCapture(named.puzzle.rules.first, *line.turns)
                               : fmt::format("The {} reaches the exit", nameOf(line.winner));
  return fmt::format("{}{} on turn {}.", what,
                     line.cut ? "" : " at " + nodeText(named, line.nodes.back()),
                     grouped(*line.turns));
}

}  // namespace

Json graphWinnerJson(graph::Winner winner) {
  return {{"answer", graph::numberOf(winner)}, {"winner", nameOf(winner)}};
}

Json graphLineJson(const graph::NamedPuzzle& named, const graph::Line& line) {
  Json json = graphWinnerJson(line.winner);
  json.update(verdictJson({line.winner, line.turns}));
  json["ending"] = keyOf(line.ending);
  json["reason"] = explainGraphEnding(named, line);
  json["line"] = nodesJson(named, line.nodes);
  json["cut"] = line.cut;
  return json;
}

std::string graphLineText(const graph::NamedPuzzle& named, const graph::Line& line) {
  // Names are escaped to ASCII, so that they cannot send control codes to a terminal.
  return fmt::format("{} turns={} line={}{}", graph::numberOf(line.winner),
                     line.turns ? std::to_string(*line.turns) : "null",
                     nodesJson(named, line.nodes).dump(-1, ' ', true), line.cut ? " cut" : "");
}

std::string explainGraphGame(const graph::NamedPuzzle& named, const graph::Line& line) {
  return wrapped("", describeGraph(named), 0) + '\n' + listGraphTurns(named, line) + '\n' +
         wrapped("", explainGraphEnding(named, line), 0) +
         describeVerdict({line.winner, line.turns});
}

}  // namespace pounce::report
