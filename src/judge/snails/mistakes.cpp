// The catalogue of likely mistakes in Snails.
#include "judge/snails/mistakes.hpp"

#include <algorithm>

#include "judge/snails/problem.hpp"
#include "judge/snails/stages.hpp"

namespace pounce::judge {

std::span<const SnailsMistake> snailsMistakes() {
  static const std::vector<SnailsMistake> catalogue{
      {"your snail can capture. A snail moves to an empty cell only.",
       {{.snailCaptures = true},
        {.snailCaptures = true, .snailTakesSnail = true},
        {.snailCaptures = true, .snailThreatens = true},
        {.snailCaptures = true, .snailTakesSnail = true, .snailThreatens = true}}},
      {"your snail cannot move diagonally. A snail goes 1 cell in any of the 8 directions.",
       {{.snailGoesDiagonally = false}}},
      {"your cat goes too far. A cat goes 1 to 3 cells.", {{.catRange = 4}, {.catRange = 6}}},
      {"your cat stops at 2 cells. A cat goes 1 to 3 cells.", {{.catRange = 2}}},
      {"your rabbit goes too far. A rabbit goes 1 or 2 cells.",
       {{.rabbitRange = 3}, {.rabbitRange = 6}}},
      {"your rabbit stops at 1 cell. A rabbit goes 1 or 2 cells.", {{.rabbitRange = 1}}},
      {"your pieces have no range. A cat goes 3 cells at most, and a rabbit 2.",
       {{.catRange = 6, .rabbitRange = 6}}},
      {"your pieces must go their full range. They may also go fewer cells.",
       {{.fullRangeOnly = true}}},
      {"you refuse every capture. A cat or a rabbit takes the first enemy in its way.",
       {{.captures = false}}},
      {"you refuse a move with an enemy in the way. The mover captures that enemy and stops there.",
       {{.overshoot = Overshoot::refused}}},
      {"your piece goes on to the target after a capture. It stops on the captured piece's cell.",
       {{.overshoot = Overshoot::landsOnTarget},
        {.overshoot = Overshoot::landsOnTarget, .escapeByOvershooting = false},
        {.overshoot = Overshoot::landsOnTarget, .friendOnTargetRefuses = true}}},
      {"your pieces jump over others. The first piece in the way decides the move.",
       {{.overshoot = Overshoot::passes},
        {.overshoot = Overshoot::passes, .passesFriends = true},
        {.overshoot = Overshoot::passes, .passesFriends = true, .threatsPassPieces = true}}},
      {"your pieces pass through their friends. A friend in the way makes the request invalid.",
       {{.passesFriends = true}, {.passesFriends = true, .escapeByOvershooting = false}}},
      {"you refuse a friend on the target even when an enemy comes first. What lies beyond the "
       "first enemy does not matter.",
       {{.friendOnTargetRefuses = true}}},
      {"you allow a request that is too long if an enemy stands within range. Length is judged on "
       "the request as written.",
       {{.lengthEndsAtCapture = true}}},
      {"you let a piece stay where it is. A target equal to the start is invalid.",
       {{.mayStay = true}}},
      {"you let a player move the other side's pieces.", {{.movesEnemies = true}}},
      {"you let a move leave the mover's own snail threatened. Such a move is invalid.",
       {{.safety = Safety::never}, {.safety = Safety::never, .win = Win::never}}},
      {"you check the snail's safety only when the snail itself moves. Every move must leave it "
       "unthreatened.",
       {{.safety = Safety::whenItMoves}}},
      {"you let a pinned piece move away. A move that uncovers a threat to its own snail is "
       "invalid.",
       {{.safety = Safety::whenItMovesOrIsThreatened}}},
      {"you check the snail's safety only when it is already threatened. No move may put it under "
       "threat.",
       {{.safety = Safety::whenThreatened}}},
      {"your threats have no range. A cat threatens 3 cells at most, and a rabbit 2.",
       {{.threatsHaveRange = false}}},
      {"your threats are one cell too short. A cat threatens up to 3 cells away, and a rabbit 2.",
       {{.threatsFallShort = true}}},
      {"your cats threaten along diagonals, and your rabbits along rows and columns. A piece "
       "threatens only where it could move.",
       {{.threatsIgnoreKind = true}}},
      {"your threats pass through pieces. A threat needs an empty path.",
       {{.threatsPassPieces = true}}},
      {"your snail threatens the other snail. A snail never captures, so the two may touch.",
       {{.snailThreatens = true}}},
      {"your rabbits threaten nothing. Both cats and rabbits threaten.",
       {{.rabbitThreatens = false}}},
      {"your snail shields itself when it retreats along a threat. Lift it off its old cell before "
       "you test the new one.",
       {{.snailShieldsItself = true}}},
      {"you count any threat as a win. The other player must also have no valid move.",
       {{.win = Win::threat}}},
      {"you count stalemate as a win. With no move and no threat, the move is OK and nobody wins.",
       {{.win = Win::noMove}}},
      {"you never declare a win. A threatened player with no valid move has lost.",
       {{.win = Win::never}}},
      {"you forget escape by interposing. A piece may step between the attacker and the snail.",
       {{.escapeByInterposing = false}}},
      {"you forget escape by capturing. A cat or a rabbit may take the attacker.",
       {{.escapeByCapturing = false}}},
      {"you try only the snail's moves for an escape. Another piece may also capture the attacker "
       "or interpose.",
       {{.escapeByCapturing = false, .escapeByInterposing = false}}},
      {"you forget that a threatened snail may step away.", {{.escapeByFleeing = false}}},
      {"you forget that a threatened snail may step away diagonally.",
       {{.escapeByFleeingDiagonally = false}}},
      {"your snail escapes mate by capturing. A snail never captures, not even its attacker.",
       {{.escapeBySnailCapturing = true},
        {.snailTakesSnail = true, .escapeBySnailCapturing = true}}},
      {"you let a pinned piece stop a mate. An escape must leave the snail safe from every piece.",
       {{.escapeByPinnedPiece = true}}},
      {"you look for a threat only from the piece that moved. A move can also uncover one.",
       {{.seesUncoveredThreats = false}}},
      {"you let Blue start. Red, on rows 0 and 1, moves first.", {{.blueStarts = true}}},
      {"you read columns before rows. A request is \"fromRow fromColumn toRow toColumn\".",
       {{.columnsFirst = true}}},
      {"you pass the turn after an invalid request. The same player is still to move.",
       {{.refusalEndsTurn = true}}},
      {"you name the loser as the winner. The player who gives mate wins.", {{.namesLoser = true}}},
      {"you end the game at stalemate. Every later request is INVALID, not GAME_OVER.",
       {{.stalemateEndsGame = true}}},
      {"you go on judging requests after a win. Every one of them is GAME_OVER.",
       {{.afterWin = AfterWin::invalid}}},
      {"you repeat the win for later requests. Every one of them is GAME_OVER.",
       {{.afterWin = AfterWin::repeatsWin}}},
      {"you stop answering after a win. Every later request is answered GAME_OVER.",
       {{.afterWin = AfterWin::silent}}}};
  return catalogue;
}

bool accountsFor(const SnailsVariant& variant, const Observation& observation, const Cells& start) {
  const auto [answers, snailTaken] = refereeBy(variant, requestsOf(observation.call), start);
  if (!observation.got) return snailTaken;
  const auto& got = std::get<Strings>(*observation.got);
  if (!snailTaken) return got == answers;
  return got.size() >= answers.size() && std::equal(answers.begin(), answers.end(), got.begin());
}

std::optional<std::string> diagnoseSnails(std::span<const Observation> observations, int stage) {
  // A mistake can lead to a board on which the rules of later stages apply. The solution may not
  // have those yet, so each variant is also tried without them.
  std::vector<SnailsVariant> laterRules{{}};
  if (stage < mateStage) laterRules.push_back({.win = Win::never});
  if (stage < threatsStage) laterRules.push_back({.safety = Safety::never, .win = Win::never});
  if (stage < capturingStage)
    laterRules.push_back(combined(laterRules.back(), {.captures = false}));
  const auto fitsFrom = [&](const Cells& start, const SnailsVariant& variant) {
    return std::ranges::any_of(laterRules, [&](const SnailsVariant& later) {
      return std::ranges::all_of(observations, [&](const Observation& seen) {
        return accountsFor(combined(later, variant), seen, start);
      });
    });
  };
  const auto fits = std::bind_front(fitsFrom, startCells());
  if (auto diagnosis = findMistake(snailsMistakes(), fits)) return diagnosis;
  if (auto diagnosis =
          diagnoseWrongStart([&](const Cells& start) { return fitsFrom(start, {}); })) {
    return diagnosis;
  }
  return findMistakePair(snailsMistakes(), fits);
}

}  // namespace pounce::judge
