#include "placements/quotas.hpp"

namespace pounce::snails::proof {

// An army that is behind in material gets no rows above tier 0. A row of tier 3 takes about 300 KB
// of the proof, one of tier 2 a tenth of that, and one of tier 0 about 2 KB.
const RowCounts coreRows{{
    {{{126, 252, 1'260}, {378, 6'930, 20'160}, {7'182, 50'400, 39'312}}},
    {{{0, 0, 0}, {0, 0, 1'500}, {1'500, 7'000, 10'000}}},
    {{{0, 0, 0}, {0, 0, 0}, {0, 5'520, 5'980}}},
    {{{0, 0, 0}, {0, 0, 0}, {0, 0, 1'000}}},
}};
const RowCounts wideRows{{
    {{{126, 252, 2'520}, {378, 6'930, 40'320}, {7'182, 100'800, 44'028}}},
    {{{0, 0, 0}, {0, 0, 5'400}, {5'400, 25'200, 12'800}}},
    {{{0, 0, 0}, {0, 0, 0}, {0, 22'080, 9'568}}},
    {{{0, 0, 0}, {0, 0, 0}, {0, 0, 800}}},
}};
const RowCounts finalRows{{
    {{{126, 252, 1'260}, {378, 6'930, 15'000}, {7'182, 46'000, 24'000}}},
    {{{0, 0, 0}, {0, 0, 1'000}, {2'600, 8'000, 6'000}}},
    {{{0, 0, 0}, {0, 0, 0}, {0, 7'000, 4'000}}},
    {{{0, 0, 0}, {0, 0, 0}, {0, 0, 1'100}}},
}};

RowCounts between(const RowCounts& from, const RowCounts& to, int percent) {
  RowCounts counts = from;
  for (int tier = 0; tier < tierCount; ++tier) {
    for (int cats = 0; cats <= PieceCounts::mostOfAKind; ++cats) {
      for (int rabbits = 0; rabbits <= PieceCounts::mostOfAKind; ++rabbits) {
        int& count = counts[tier][cats][rabbits];
        count += (to[tier][cats][rabbits] - count) * percent / 100;
      }
    }
  }
  return counts;
}

Quotas::Quotas(PlacementList& list, const RowCounts& most, const std::vector<Material>& phases)
    : list_(list) {
  for (const Material phase : phases) {
    const int tier = tierOf(phase.blue);
    roomFor(phase.red, tier) = most[tier][phase.red.cats][phase.red.rabbits];
  }
  for (const auto& [placement, tier] : list.tiers) {
    for (int lower = 0; lower <= tier; ++lower) --roomFor(placement.army(), lower);
  }
}

bool Quotas::add(const Placement& placement, int tier) {
  if (roomFor(placement.army(), tier) <= 0) return false;
  int& listed = list_.tiers.try_emplace(placement, -1).first->second;
  if (listed >= tier) return false;
  while (listed < tier) --roomFor(placement.army(), ++listed);
  return true;
}

}  // namespace pounce::snails::proof
