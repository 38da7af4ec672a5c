// Checks tables without the generator. If every value follows from those after the moves that the
// forward move generator finds, then by induction on the distance all of them are right.
#pragma once

#include <cstdint>

#include "pounce/tables.hpp"
#include "snails/tables/store/table_set.hpp"

namespace pounce::snails::tables {

struct Sampling {
  bool all = false;
  std::uint64_t positions = 10'000;  ///< For each table, unless all are checked.
  std::uint64_t seed = 1;
};

/// Checks a table of the set: every checksum, the statistics, and the sampled values. Returns
/// how many values that was. Throws `DamagedFileError`, also if a table that it needs is missing.
std::uint64_t verifyTable(TableSet& set, Material material, const Sampling& sampling,
                          const Budget& budget);

/// Checks a result table in the same way, except for its count of losses. A pass shows that each
/// win follows from other wins. Without distances, it cannot show that they do not form a cycle.
std::uint64_t verifyResultTable(TableSet& set, Material material, const Sampling& sampling,
                                const Budget& budget);

/// Does the work of `Tables::verify`. It opens the files anew, so that nothing comes from a cache.
std::vector<VerifiedTable> verifyFolder(const std::filesystem::path& folder,
                                        const std::vector<std::string>& endings,
                                        const VerifyTablesOptions& options);

}  // namespace pounce::snails::tables
