#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "judge/status.hpp"
#include "judge/suite.hpp"

namespace pounce::judge {

struct Share {
  std::size_t passed = 0;
  std::size_t cases = 0;

  /// Rounded down, so 100 only if all passed.
  int percent() const { return cases == 0 ? 100 : static_cast<int>(100 * passed / cases); }
};

struct Score {
  int points = 0;                ///< From 0 to 100, and 100 only for a pass.
  std::vector<Share> byTopic{};  ///< In the order of `Problem::topics`.
};

/// `results[i]` belongs to the suite's case i. A core case that did not run counts as failed.
///
/// Points come from `Suite::core` alone, which every language runs. Its cases are split in two:
/// those that the laziest answer (`false`, or always "OK") gets right, and the rest. The score is
/// the product of the two pass rates, so a constant answer gets next to no points.
Score scoreOf(const Problem& problem, const Suite& suite, std::span<const CaseResult> results);

}  // namespace pounce::judge
