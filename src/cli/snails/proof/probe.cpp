#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/engine/engine_options.hpp"
#include "cli/snails/games.hpp"
#include "cli/snails/proof/commands.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "report/proof/standing.hpp"

namespace pounce::cli {
namespace {

/// A search takes about 300 bytes a node.
constexpr int mostProofNodes = 5'000'000;

ExitCode runProofProbe(const Arguments& arguments) {
  const bool searches = arguments.has("--search");
  if (!searches && (arguments.has("--nodes") || arguments.has("--tables"))) {
    throw InputError("--nodes and --tables need --search");
  }
  const snails::Proof proof(proofFolderOf(arguments));
  std::optional<snails::Tables> tables;
  snails::ProofSearch search;
  if (searches) search.tables = &tables.emplace(engineTablesOf(arguments, "--tables"));
  if (const auto nodes = arguments.integer("--nodes", 1, mostProofNodes)) search.nodes = *nodes;
  forEachGame(arguments, WithoutFile::useFrom, [&](const snails::Game& game) {
    const snails::Position& position = game.position();
    const std::vector<snails::Move> moves =
        searches ? proof.searchSafeMoves(position, search, {.onProgress = showProgress})
                 : proof.safeMoves(position);
    const bool holds = !moves.empty() || proof.holds(position, position.toMove());
    printLine(arguments.has("--json") ? report::safeMovesJson(position, holds, moves).dump()
                                      : report::safeMovesText(holds, moves));
  });
  return ExitCode::answered;
}

}  // namespace

Command proofProbeCommand() {
  return {
      .path = "snails proof probe",
      .summary = "Give the moves that are proved not to lose",
      .details =
          "\"holds\" means that the side to move provably does not lose, and the moves after "
          "it keep that so. \"not proved\" says nothing about the position. --search also proves "
          "moves that are not stored, by finding a way from them into the proof or the tables.",
      .example =
          "pounce snails proof build --from '3s2c/7/7/7/7/7/C2S3 w' --placements all --dir small\n"
          "echo '3s2c/7/7/7/7/7/C2S3 w' | pounce snails proof probe --dir small",
      .options = {fileOption("Positions, a FEN a line, or games"),
                  fromOption(),
                  proofFolderOption(),
                  {"--search", "", "Search for a proof of each move that is not stored"},
                  {"--nodes", "N", "Nodes to search for each move (default: 4096)"},
                  {"--tables", "DIR",
                   "Endgame tables to search with (default: those built so far)"},
                  jsonOption()},
      .run = runProofProbe};
}

}  // namespace pounce::cli
