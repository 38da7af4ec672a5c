#include "report/proof/proof.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/proof/move_names.hpp"
#include "report/proof/standing.hpp"

namespace pounce::report {
namespace {

std::string moverText(const snails::Position& start, const snails::ProofResult& claim) {
  const std::string_view mover = nameOf(start.toMove());
  if (!claim.moverHolds) return fmt::format("No move of {} is proved safe.", mover);
  if (claim.safeMoves.empty()) return fmt::format("{} is stalemated.", mover);
  return fmt::format("{} does not lose after {}.", mover, listed(moveNames(claim.safeMoves), "or"));
}

std::string waiterText(const snails::Position& start, const snails::ProofResult& claim) {
  const std::string_view waiter = nameOf(opponent(start.toMove()));
  if (claim.waiterHolds) {
    return fmt::format("{} does not lose after any of {}'s {}.", waiter, nameOf(start.toMove()),
                       counted(start.legalMoves().size(), "first move"));
  }
  if (claim.unanswered.empty()) return fmt::format("The list lacks {}'s own placement.", waiter);
  return fmt::format("{} has no proved answer to {}.", waiter,
                     listed(moveNames(claim.unanswered), "or"));
}

}  // namespace

std::string proofCostText(const snails::BuildCost& cost, const std::filesystem::path& folder) {
  return fmt::format("Building {} in {}, with up to {} of memory and {} of disk, in about {}.",
                     counted(cost.tables, "phase"), printable(folder.string()),
                     sizeText(cost.memory), sizeText(cost.disk),
                     counted(std::max(1L, std::lround(cost.seconds / 60)), "minute"));
}

std::string phaseText(const snails::FinishedPhase& phase) {
  return fmt::format("{:<11} {:>12} {:>11}  {}", phase.armies, counted(phase.rows, "row"),
                     sizeText(phase.bytes),
                     phase.built ? fmt::format("built in {:.1f} s", phase.seconds) : "kept");
}

Json phaseJson(const snails::FinishedPhase& phase) {
  return {{"phase", phase.armies},
          {"built", phase.built},
          {"rows", phase.rows},
          {"bytes", phase.bytes},
          {"seconds", phase.seconds}};
}

std::string proofResultText(const snails::Position& start, const snails::ProofResult& result) {
  const std::string sides =
      wrapped("", moverText(start, result), 0) + wrapped("", waiterText(start, result), 0);
  if (!result.isDraw()) return sides + "not proved";
  return fmt::format("{}The proof takes {}, and its checksum is {}.\ndraw", sides,
                     sizeText(result.bytes), checksumText(result.checksum));
}

Json proofResultJson(const snails::Position& start, const snails::ProofResult& result) {
  return {{"result", result.isDraw() ? Json("draw") : Json()},
          {"fen", start.fen()},
          {"safeMoves", moveNames(result.safeMoves)},
          {"unanswered", moveNames(result.unanswered)},
          {"bytes", result.bytes},
          {"checksum", checksumText(result.checksum)}};
}

std::string proofCheckText(const snails::ProofCheck& verification) {
  if (verification.fault) return "failed: " + *verification.fault;
  const std::string positions = counted(verification.checked, "covered position");
  return fmt::format(
      "ok: {}proof {} of {}{}\n{}", verification.isComplete ? "" : "only a sample of ",
      checksumText(verification.checksum), verification.start->fen(),
      verification.start == snails::Position::start() ? "" : ", which is not the usual start",
      verification.isComplete ? "All " + positions + " are safe, so that start is a draw."
                              : "A sample of " + positions + " is safe; --all checks every one.");
}

Json proofCheckJson(const snails::ProofCheck& verification) {
  Json json{{"ok", !verification.fault},
            {"checked", verification.checked},
            {"all", verification.isComplete}};
  if (verification.start) {
    json["fen"] = verification.start->fen();
    json["usualStart"] = verification.start == snails::Position::start();
    json["checksum"] = checksumText(verification.checksum);
  }
  if (verification.fault) json["fault"] = *verification.fault;
  return json;
}

}  // namespace pounce::report
