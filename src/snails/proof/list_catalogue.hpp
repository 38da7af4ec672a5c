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
  /// A placement gets a sparse row if it occurs only in the list's single positions.
  retrograde::SparseRows sparseRowsOf(Material phase) const override;
  std::size_t storedRowCountOf(Material phase) const override;
  /// The file's name includes the fingerprint, so a file from another list is never used by
  /// mistake.
  std::filesystem::path pathOf(Material phase) const override;

  const std::filesystem::path& folder() const { return folder_; }
  /// The placements that have a row in the phase, sorted.
  const std::vector<Placement>& placementsOf(Material phase) const;
  /// A hash of the rows and single positions of this phase and of its sub-endgames, which together
  /// decide what the phase holds.
  std::uint64_t fingerprintOf(Material phase) const;

 private:
  struct Phase {
    std::vector<Placement> placements;
    std::size_t fullRows = 0;
    std::vector<Oriented> singles;  ///< Sorted.
    mutable std::unique_ptr<retrograde::Rows> rows;
    mutable std::optional<std::uint64_t> fingerprint;
  };

  std::filesystem::path folder_;
  std::array<Phase, Material::idCount> phases_;
};

}  // namespace pounce::snails::proof
