// Random positions of an ending with their exact values, to train and to score players on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string_view>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/snails.hpp"
#include "pounce/tables.hpp"

namespace pounce::snails {

struct Sample {
  Position position;
  Verdict verdict;
  std::vector<MoveVerdict> moves;  ///< As from `Tables::rankMoves`.
};

/// Draws uniformly, with replacement, from an ending's legal positions with either side to move. A
/// seed gives the same positions on every platform and in every release. Only one thread may use a
/// sampler at a time.
class TableSampler {
 public:
  /// Red has the pieces before the "v" of `material`. Throws `InputError` for a bad name.
  TableSampler(std::string_view material, std::uint64_t seed,
               const std::filesystem::path& folder = Tables::defaultFolder());
  TableSampler(TableSampler&&) noexcept;
  TableSampler& operator=(TableSampler&&) noexcept;
  ~TableSampler();

  /// Builds a missing table of up to five pieces within the budget, and throws `ResourceError` if
  /// a larger one is missing. Throws `DamagedFileError` and `Cancelled`.
  Sample next(const Budget& budget = {});

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pounce::snails
