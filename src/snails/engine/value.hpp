// The scale on which the search compares positions, always for the side to move.
//
//   0 ... evaluationLimit   decisiveValue ... knownWinValue ...   leastMateValue ... mateValue
//   the evaluation's range  proved wins of unknown length         mates, the nearest last
//
// Losses mirror these below 0.
#pragma once

#include <cstdlib>

#include "pounce/engine.hpp"

namespace pounce::snails {

using Value = int;

inline constexpr int maxDepth = 100;
/// No line is followed further from the root than this, extensions and quiescence included.
inline constexpr int maxPly = 127;

inline constexpr Value drawValue = 0;
inline constexpr Value evaluationLimit = 20'000;
inline constexpr Value decisiveValue = 24'000;
/// A result table's win is worth this, give or take the evaluation, so that the winner still gains
/// by keeping its pieces.
inline constexpr Value knownWinValue = 27'000;
/// Leaves room for a mate from an endgame table at the end of the longest line.
inline constexpr Value leastMateValue = 31'000;
inline constexpr Value mateValue = 32'000;
inline constexpr Value infiniteValue = mateValue + 1;

/// The search works in finer steps than a `Score`, whose rabbit is 100.
inline constexpr Value rabbitValue = 200;
inline constexpr Value catValue = 400;

constexpr Value mateIn(int ply) { return mateValue - ply; }
constexpr Value matedIn(int ply) { return ply - mateValue; }
constexpr bool isDecisive(Value value) { return value >= decisiveValue || value <= -decisiveValue; }
constexpr bool isMate(Value value) { return value >= leastMateValue || value <= -leastMateValue; }

inline Score scoreOf(Value value) {
  if (!isDecisive(value)) return {value * 100 / rabbitValue};
  const ScoreKind kind = value > 0 ? ScoreKind::win : ScoreKind::loss;
  if (isMate(value)) return {value, mateValue - std::abs(value), kind};
  return {value > 0 ? evaluationLimit : -evaluationLimit, std::nullopt, kind};
}

}  // namespace pounce::snails
