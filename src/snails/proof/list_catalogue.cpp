#include "snails/proof/list_catalogue.hpp"

#include <fmt/format.h>

#include "snails/retrograde/chunks.hpp"

namespace pounce::snails::proof {

ListCatalogue::ListCatalogue(const PlacementList& list, std::filesystem::path folder)
    : folder_(std::move(folder)) {
  for (const auto& [placement, highest] : list.tiers) {
    for (int tier = 0; tier <= highest; ++tier) {
      groups_[groupOf(placement.army(), tier)].placements.push_back(placement);
    }
  }
}

std::size_t ListCatalogue::groupOf(PieceCounts defender, int tier) {
  return (defender.cats * 3 + defender.rabbits) * tierCount + tier;
}

const std::vector<Placement>& ListCatalogue::placementsOf(Material phase) const {
  return groups_[groupOf(phase.red, tierOf(phase.blue))].placements;
}

const retrograde::Rows& ListCatalogue::rowsOf(Material phase) const {
  const Group& group = groups_[groupOf(phase.red, tierOf(phase.blue))];
  if (!group.rows) group.rows = std::make_unique<retrograde::Rows>(phase.red, group.placements);
  return *group.rows;
}

std::filesystem::path ListCatalogue::pathOf(Material phase) const {
  return folder_ / fmt::format("{}.{:016x}", phase.name(), fingerprintOf(phase));
}

std::uint64_t ListCatalogue::fingerprintOf(Material phase) const {
  std::optional<std::uint64_t>& known = fingerprints_[phase.id()];
  if (known) return *known;
  std::vector<std::uint64_t> words;
  for (const Placement& row : placementsOf(phase)) {
    words.insert(words.end(), {row.snail.bit(), row.rabbits, row.cats});
  }
  for (const Material smaller : phase.withSubEndgames()) {
    if (smaller != phase) words.push_back(fingerprintOf(smaller));
  }
  return known.emplace(retrograde::checksumOf(retrograde::bytesOf(words)));
}

}  // namespace pounce::snails::proof
