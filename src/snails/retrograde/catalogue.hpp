// All that sets the building of result tables apart from that of a proof.
#pragma once

#include <filesystem>

#include "snails/retrograde/sparse_rows.hpp"

namespace pounce::snails::retrograde {

/// Says which placements of the defender have rows in each phase, and where a solved phase is
/// kept. The defender loses in any placement that has no row. In a phase's `Material`, Red is the
/// defender and Blue the attacker.
class Catalogue {
 public:
  virtual ~Catalogue() = default;

  /// Whatever is given the rows must not outlive them.
  virtual const Rows& rowsOf(Material phase) const = 0;
  /// For planning, since the rows of a large army take long to make.
  virtual std::size_t rowCountOf(Material phase) const = 0;
  virtual SparseRows sparseRowsOf(Material /*phase*/) const { return {}; }
  /// About as many full rows as would make a file of the same size.
  virtual std::size_t storedRowCountOf(Material phase) const { return rowCountOf(phase); }
  virtual std::filesystem::path pathOf(Material phase) const = 0;

  bool isSolved(Material phase) const {
    std::error_code absent;
    return std::filesystem::is_regular_file(pathOf(phase), absent);
  }
};

}  // namespace pounce::snails::retrograde
