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
  /// Those of the placements that only the list's single positions have.
  retrograde::SparseRows sparseRowsOf(Material phase) const override;
  std::size_t storedRowCountOf(Material phase) const override;
  /// The name has the fingerprint, so a file that another list left is never taken for this one's.
  std::filesystem::path pathOf(Material phase) const override;

  const std::filesystem::path& folder() const { return folder_; }
  /// In order.
  const std::vector<Placement>& placementsOf(Material phase) const;
  /// A hash of all in the list that decides what the phase holds.
  std::uint64_t fingerprintOf(Material phase) const;

 private:
  struct Phase {
    std::vector<Placement> placements;
    std::size_t fullRows = 0;
    std::vector<Oriented> singles;  ///< In order.
    mutable std::unique_ptr<retrograde::Rows> rows;
    mutable std::optional<std::uint64_t> fingerprint;
  };

  std::filesystem::path folder_;
  std::array<Phase, Material::idCount> phases_;
};

}  // namespace pounce::snails::proof
