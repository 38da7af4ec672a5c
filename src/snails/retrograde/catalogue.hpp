// The solver treats result tables and the proof alike. They differ only in their `Catalogue`.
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

  /// The reference lasts as long as the catalogue.
  virtual const Rows& rowsOf(Material phase) const = 0;
  /// Counts the rows without making them, which takes long for a large army.
  virtual std::size_t rowCountOf(Material phase) const = 0;
  virtual SparseRows sparseRowsOf(Material /*phase*/) const { return {}; }
  /// Estimates the file's size, as a number of full rows. A sparse row takes less than a full one.
  virtual std::size_t storedRowCountOf(Material phase) const { return rowCountOf(phase); }
  virtual std::filesystem::path pathOf(Material phase) const = 0;

  bool isSolved(Material phase) const {
    std::error_code absent;
    return std::filesystem::is_regular_file(pathOf(phase), absent);
  }
};

}  // namespace pounce::snails::retrograde
