#include "snails/proof/list_catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/sorted.hpp"
#include "snails/retrograde/chunks.hpp"
#include "snails/retrograde/columns.hpp"

namespace pounce::snails::proof {

ListCatalogue::ListCatalogue(const PlacementList& list, std::filesystem::path folder)
    : folder_(std::move(folder)) {
  for (const auto& [placement, highest] : list.tiers) {
    for (int cats = 0; cats <= PieceCounts::mostOfAKind; ++cats) {
      for (int rabbits = 0; rabbits <= PieceCounts::mostOfAKind; ++rabbits) {
        const Material phase{placement.army(), {cats, rabbits}};
        if (tierOf(phase.blue) <= highest) phases_[phase.id()].placements.push_back(placement);
      }
    }
  }
  for (const Position& position : list.positions) {
    const Oriented single = Oriented::of(position);
    Phase& phase = phases_[single.material().id()];
    if (!std::binary_search(phase.placements.begin(), phase.placements.end(), single.defender)) {
      phase.singles.push_back(single);
    }
  }
  for (Phase& phase : phases_) {
    phase.fullRows = phase.placements.size();
    sortUnique(phase.singles);
    for (const Oriented& single : phase.singles) phase.placements.push_back(single.defender);
    sortUnique(phase.placements);
    phase.singles.shrink_to_fit();
    phase.placements.shrink_to_fit();
  }
}

const std::vector<Placement>& ListCatalogue::placementsOf(Material phase) const {
  return phases_[phase.id()].placements;
}

const retrograde::Rows& ListCatalogue::rowsOf(Material phase) const {
  std::unique_ptr<retrograde::Rows>& rows = phases_[phase.id()].rows;
  if (!rows) rows = std::make_unique<retrograde::Rows>(phase.red, placementsOf(phase));
  return *rows;
}

retrograde::SparseRows ListCatalogue::sparseRowsOf(Material phase) const {
  return {rowsOf(phase), phases_[phase.id()].singles};
}

std::size_t ListCatalogue::storedRowCountOf(Material phase) const {
  // A single position takes no more than a few words.
  constexpr std::size_t wordsPerSingle = 8;
  const std::size_t rowWords = retrograde::Columns::of(phase.blue).size() * retrograde::lineWords;
  const Phase& own = phases_[phase.id()];
  const std::size_t sparse = (own.singles.size() * wordsPerSingle + rowWords - 1) / rowWords;
  return std::min(own.placements.size(), own.fullRows + sparse);
}

std::filesystem::path ListCatalogue::pathOf(Material phase) const {
  return folder_ / fmt::format("{}.{:016x}", phase.name(), fingerprintOf(phase));
}

std::uint64_t ListCatalogue::fingerprintOf(Material phase) const {
  std::optional<std::uint64_t>& known = phases_[phase.id()].fingerprint;
  if (known) return *known;
  std::vector<std::uint64_t> words;
  const auto add = [&](const Placement& side) {
    words.insert(words.end(), {side.snail.bit(), side.rabbits, side.cats});
  };
  std::ranges::for_each(placementsOf(phase), add);
  for (const auto& [defender, attacker] : phases_[phase.id()].singles) {
    add(defender);
    add(attacker);
  }
  for (const Material smaller : phase.withSubEndgames()) {
    if (smaller != phase) words.push_back(fingerprintOf(smaller));
  }
  return known.emplace(retrograde::checksumOf(retrograde::bytesOf(words)));
}

}  // namespace pounce::snails::proof
