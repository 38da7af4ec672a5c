// A referee that can be told to get the rules wrong. It shares no code with the real one.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "judge/snails/games.hpp"

namespace pounce::judge {

/// What a piece does about an enemy that stands short of its target.
enum class Overshoot : std::uint8_t { stops, refused, landsOnTarget, passes };
/// When the mover's own snail is checked.
enum class Safety : std::uint8_t {
  always,
  never,
  whenItMoves,
  whenItMovesOrIsThreatened,
  whenThreatened
};
enum class Win : std::uint8_t { mate, threat, noMove, never };
enum class AfterWin : std::uint8_t { gameOver, invalid, repeatsWin, silent };

/// One understanding of the rules. The defaults are right.
struct SnailsVariant {
  // Moving.
  std::uint8_t catRange = 3;
  std::uint8_t rabbitRange = 2;
  bool fullRangeOnly = false;
  bool snailGoesDiagonally = true;
  bool captures = true;
  bool snailCaptures = false;
  bool snailTakesSnail = false;
  Overshoot overshoot = Overshoot::stops;
  bool passesFriends = false;
  bool friendOnTargetRefuses = false;
  bool lengthEndsAtCapture = false;
  bool mayStay = false;
  bool movesEnemies = false;

  // Threats.
  Safety safety = Safety::always;
  bool threatsHaveRange = true;
  bool threatsFallShort = false;
  bool threatsIgnoreKind = false;
  bool threatsPassPieces = false;
  bool snailThreatens = false;
  bool rabbitThreatens = true;
  bool snailShieldsItself = false;

  // The search for an escape.
  Win win = Win::mate;
  bool escapeByFleeing = true;
  bool escapeByFleeingDiagonally = true;
  bool escapeByCapturing = true;
  bool escapeByInterposing = true;
  bool escapeByOvershooting = true;
  bool escapeBySnailCapturing = false;
  bool escapeByPinnedPiece = false;
  bool seesUncoveredThreats = true;

  // The course of the game.
  bool blueStarts = false;
  bool columnsFirst = false;
  bool refusalEndsTurn = false;
  bool namesLoser = false;
  bool stalemateEndsGame = false;
  AfterWin afterWin = AfterWin::gameOver;
};

struct VariantAnswers {
  Strings answers;
  /// The answers stop before a request that takes a snail, since a solution may do anything then.
  bool snailTaken = false;
};

inline constexpr int cellCount = snails::boardSize * snails::boardSize;
/// A board, row by row. Unlike a `Position`, it may be one that the rules can never reach.
using Cells = std::array<std::optional<snails::Piece>, cellCount>;

Cells startCells();

/// The requests must be on the board.
VariantAnswers refereeBy(const SnailsVariant& variant, const Requests& requests,
                         const Cells& start = startCells());

}  // namespace pounce::judge
