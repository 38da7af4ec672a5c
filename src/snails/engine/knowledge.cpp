#include "snails/engine/knowledge.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "snails/engine/value.hpp"

namespace pounce::snails {
namespace {

/// In the order of `ScoreKind`.
constexpr std::array<std::pair<Result, Result>, 6> boundsOfKinds{{{Result::loss, Result::win},
                                                                  {Result::win, Result::win},
                                                                  {Result::draw, Result::draw},
                                                                  {Result::loss, Result::loss},
                                                                  {Result::draw, Result::win},
                                                                  {Result::loss, Result::draw}}};

Result forOpponent(Result result) {
  if (result == Result::draw) return result;
  return result == Result::win ? Result::loss : Result::win;
}

}  // namespace

Knowledge Knowledge::of(const Score& score) {
  const auto [least, most] = boundsOfKinds.at(static_cast<std::size_t>(score.kind));
  return {least, most, score.matePlies};
}

Knowledge Knowledge::beforeMove() const {
  return {forOpponent(atMost), forOpponent(atLeast),
          plies ? std::optional(*plies + 1) : std::nullopt};
}

void Knowledge::narrow(const Knowledge& other) {
  if (other.atLeast > atMost || other.atMost < atLeast) return;
  const bool hasSoonerMate = isMate() && (!other.isMate() || plies < other.plies);
  atLeast = std::max(atLeast, other.atLeast);
  atMost = std::min(atMost, other.atMost);
  if (!isExact()) {
    if (!plies) plies = other.plies;
  } else if (!hasSoonerMate) {
    plies = other.isExact() ? other.plies : std::nullopt;
  }
}

bool isBetter(const Knowledge& a, const Knowledge& b) {
  if (a.atLeast != b.atLeast) return a.atLeast > b.atLeast;
  if (a.atMost != b.atMost) return a.atMost > b.atMost;
  constexpr int longest = std::numeric_limits<int>::max();
  const int first = a.plies.value_or(longest);
  const int second = b.plies.value_or(longest);
  return a.atMost == Result::win ? first < second : first > second;
}

Score combine(Knowledge known, const Score& searched) {
  known.narrow(Knowledge::of(searched));
  const auto kind = static_cast<ScoreKind>(
      std::ranges::find(boundsOfKinds, std::pair(known.atLeast, known.atMost)) -
      boundsOfKinds.begin());
  if (kind == ScoreKind::win || kind == ScoreKind::loss) {
    const Value value = known.plies ? mateIn(*known.plies) : knownWinValue;
    return scoreOf(kind == ScoreKind::win ? value : -value);
  }
  int value = searched.value;
  if (known.atLeast == Result::draw) value = std::max(value, 0);
  if (known.atMost == Result::draw) value = std::min(value, 0);
  return {value, std::nullopt, kind};
}

}  // namespace pounce::snails
