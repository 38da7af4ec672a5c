// What the endgame tables say of a position, for the command line and the server alike.
#pragma once

#include <string>
#include <string_view>

#include "json/json.hpp"
#include "pounce/tables.hpp"

namespace pounce::report {

std::string_view keyOf(snails::Result result);  ///< "win"

/// "win in 13 plies", "draw"
std::string verdictText(const snails::Verdict& verdict);

/// {"result":"win","plies":13}; the plies are null for a draw, and from a result table.
Json verdictJson(const snails::Verdict& verdict);

/// The `fen`, `result` and `plies`, the `bestMoves`, and all `moves`, each a `move` with its own
/// `result` and `plies`. Where no table covers the position, `result` and `plies` are null, the
/// lists are empty, and there is a `reason`.
Json probeJson(const snails::Position& position, const snails::ProbeResult& result);

/// One line: the verdict and the best moves, or the reason.
std::string probeText(const snails::ProbeResult& result);

/// Several lines: the board, the verdict and every move's verdict.
std::string explainProbe(const snails::Position& position, const snails::ProbeResult& result,
                         bool colour);

}  // namespace pounce::report
