#pragma once

#include <array>
#include <memory>

#include "snails/proof/placement_list.hpp"
#include "snails/retrograde/catalogue.hpp"

namespace pounce::snails::proof {

/// A list of placements as the retrograde solver needs it. One thread at a time may use it.
class ListCatalogue : public retrograde::Catalogue {
 public:
  /// The solved phases are kept in `folder`.
  ListCatalogue(const PlacementList& list, std::filesystem::path folder);

  const retrograde::Rows& rowsOf(Material phase) const override;
  std::size_t rowCountOf(Material phase) const override { return placementsOf(phase).size(); }
  /// The name has the fingerprint, so a file that another list left is never taken for this one's.
  std::filesystem::path pathOf(Material phase) const override;

  const std::filesystem::path& folder() const { return folder_; }
  /// In order.
  const std::vector<Placement>& placementsOf(Material phase) const;
  /// A hash of the rows of the phase and of its sub-endgames, which decide what it holds.
  std::uint64_t fingerprintOf(Material phase) const;

 private:
  /// The phases with one defending army and attackers of one tier have the same rows.
  struct Group {
    std::vector<Placement> placements;
    mutable std::unique_ptr<retrograde::Rows> rows;
  };
  static std::size_t groupOf(PieceCounts defender, int tier);

  std::filesystem::path folder_;
  std::array<Group, std::size_t{9} * tierCount> groups_;
  mutable std::array<std::optional<std::uint64_t>, Material::idCount> fingerprints_;
};

}  // namespace pounce::snails::proof
