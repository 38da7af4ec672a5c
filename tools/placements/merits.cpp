#include "placements/merits.hpp"

#include <algorithm>
#include <cmath>

namespace pounce::snails::proof {
namespace {

// Counts span many powers of ten and the rare ones matter, so merit goes by their logarithms.
constexpr float fading = 0.7F;
constexpr float needFading = 0.85F;
constexpr float needWeight = 2;
constexpr float strengthWeight = 1;
/// The defender must be able to step aside, and to capture, from a placement that it uses.
constexpr float neighbourWeight = 0.02F;

}  // namespace

TierSizes sizesOf(const PlacementList& list) {
  TierSizes sizes{};
  for (const auto& [placement, tier] : list.tiers) {
    for (int lower = 0; lower <= tier; ++lower) ++sizes[lower];
  }
  return sizes;
}

void Merits::learn(const SafeSet& set, const ByRow& uses, const ByRow& needs) {
  for (int tier = 0; tier < tierCount; ++tier) {
    for (auto& [placement, merit] : used_[tier]) merit *= fading;
    for (const auto& [placement, count] : uses[tier]) {
      float& merit = used_[tier][placement];
      merit = std::max(merit, 1 + std::log2(1 + count));
    }
    for (auto& [placement, merit] : needed_[tier]) merit *= needFading;
    for (const auto& [placement, count] : needs[tier]) {
      float& merit = needed_[tier][placement];
      merit = std::max(merit, needWeight * std::log2(1 + count));
    }
    for (auto& [placement, merit] : strengths_[tier]) merit *= fading;
  }
  set.forEachRow([&](Material phase, const Placement& placement, float strength) {
    float& merit = strengths_[tierOf(phase.blue)][placement];
    merit = std::max(merit, strengthWeight * strength);
  });
}

PlacementList Merits::choose(const TierSizes& sizes) const {
  const std::vector<PieceCounts> smallArmies{{0, 0}, {0, 1}, {1, 0}, {0, 2}, {1, 1}, {2, 0}};
  PlacementList list;
  ByRow::value_type above;
  for (int tier = tierCount - 1; tier >= 0; --tier) {
    ByRow::value_type own = strengths_[tier];
    for (const ByRow* kind : {&used_, &needed_}) {
      for (const auto& [placement, merit] : (*kind)[tier]) own[placement] += merit;
    }
    ByRow::value_type merits = own;
    for (const ByRow::value_type* source : {&own, &above}) {
      for (const auto& [placement, merit] : *source) {
        for (const Move move : movesOf(placement)) {
          merits[canonical(placement.after(move)).placement] += neighbourWeight * merit;
        }
      }
    }
    above = std::move(own);

    // The rows of small armies cost little, and a search through their endings is long.
    for (const PieceCounts army : tier == 0 ? smallArmies : std::vector<PieceCounts>()) {
      for (const Placement& placement : retrograde::everyPlacement(army)) merits[placement] += 1;
    }

    std::vector<std::pair<float, Placement>> ranked;
    for (const auto& [placement, merit] : merits) {
      if (merit > 0) ranked.emplace_back(-merit, placement);
    }
    std::sort(ranked.begin(), ranked.end());
    for (const auto& [demerit, placement] : ranked) {
      if (list.tiers.size() >= sizes[tier]) break;
      list.tiers.emplace(placement, tier);
    }
  }
  return list;
}

}  // namespace pounce::snails::proof
