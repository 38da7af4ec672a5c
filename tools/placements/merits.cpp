#include "placements/merits.hpp"

#include <algorithm>
#include <cmath>

namespace pounce::snails::proof {
namespace {

using Counts = ByRow::value_type;

/// Traffic spans many powers of ten and the rare rows matter, so each doubling of it adds this much
/// merit. A row that covers all its positions gets the same amount for its strength.
constexpr std::int64_t perDoubling = 1000;
constexpr std::int64_t percentKept = 85;
/// The defender must be able to step aside, and to capture, from a placement that it uses.
constexpr std::int64_t percentToNeighbours = 2;
/// It must also be able to take back when it has lost a piece there.
constexpr std::int64_t percentAfterLoss = 25;

void raise(std::int64_t& merit, std::int64_t least) { merit = std::max(merit, least); }

void addToNeighbours(const Counts& sources, Counts& merits) {
  for (const auto& [placement, merit] : sources) {
    if (merit < perDoubling / 2) continue;
    for (const Move move : movesOf(placement)) {
      merits[canonical(placement.after(move)).placement] += merit * percentToNeighbours / 100;
    }
  }
}

Counts afterLosses(const Counts& sources) {
  Counts rests;
  for (const auto& [placement, merit] : sources) {
    for (const Square cell : Squares(placement.cats | placement.rabbits)) {
      raise(rests[canonical(placement.without(cell)).placement], merit * percentAfterLoss / 100);
    }
  }
  return rests;
}

}  // namespace

void Merits::learn(const SafeSet& set, const ByRow& traffic) {
  ByRow latest;
  set.forEachRow([&](Material phase, const Placement& placement, float strength) {
    // The strongest army of a tier decides how good the placement is there.
    if (tierOf(phase.blue) == 0 && phase.blue.cats < 2) return;
    latest[tierOf(phase.blue)][placement] = std::lround(strength * perDoubling);
  });
  for (int tier = 0; tier < tierCount; ++tier) {
    for (const auto& [placement, count] : traffic[tier]) {
      const double visits = static_cast<double>(count) / perVisit;
      latest[tier][placement] += std::lround(perDoubling * std::log2(1 + visits));
    }
    for (auto& [placement, merit] : merits_[tier]) merit = merit * percentKept / 100;
    for (const auto& [placement, merit] : latest[tier]) raise(merits_[tier][placement], merit);
    std::erase_if(merits_[tier], [](const auto& each) { return each.second < perDoubling / 10; });
  }
}

void Merits::fill(Quotas& quotas) const {
  for (int tier = tierCount - 1; tier >= 0; --tier) {
    Counts merits = merits_[tier];
    addToNeighbours(merits_[tier], merits);
    if (tier + 1 < tierCount) {
      // A capture leads one tier down, but that of a cat from tier 2 or 3 leads two down.
      for (int higher = tier + 1; higher < std::min(tier + 3, tierCount); ++higher) {
        addToNeighbours(merits_[higher], merits);
        addToNeighbours(afterLosses(merits_[higher]), merits);
      }
    }
    // The rows of small armies cost little, and a search through their endings is long.
    for (const PieceCounts army : {PieceCounts{0, 0}, {0, 1}, {1, 0}, {0, 2}, {1, 1}, {2, 0}}) {
      if (tier > 0) break;
      for (const Placement& placement : retrograde::everyPlacement(army)) ++merits[placement];
    }
    std::vector<std::pair<std::int64_t, Placement>> ranked;
    ranked.reserve(merits.size());
    for (const auto& [placement, merit] : merits) ranked.emplace_back(-merit, placement);
    std::sort(ranked.begin(), ranked.end());
    for (const auto& [demerit, placement] : ranked) quotas.add(placement, tier);
  }
}

}  // namespace pounce::snails::proof
