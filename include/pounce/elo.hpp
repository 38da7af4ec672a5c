// What a match's score says about strength.
//
// The two games of a pair share an opening, so it is the pairs that are independent. The error bar
// and the sequential test both ask how likely the pairs seen would be at a given difference in
// strength. Unlike a normal approximation, this stays valid when there are few pairs or all have
// the same score.
#pragma once

#include <array>

namespace pounce::snails {

/// How many pairs gave the first engine 0, 1/2, 1, 3/2 and 2 points.
using Pentanomial = std::array<int, 5>;

/// The first engine's lead on the logistic scale, with its 95% interval. After only wins or only
/// losses, the value and one end are infinite.
struct Elo {
  double value;
  double low;
  double high;
};

/// Throws `InputError` if a count is negative or all are 0.
Elo estimateElo(const Pentanomial& pairs);

/// A sequential probability ratio test of a lead of `low` Elo against one of `high`.
struct Sprt {
  enum class Decision { undecided, failed, passed };
  /// This is ln(0.95 / 0.05), which gives each kind of wrong decision a chance of 5%.
  static constexpr double bound = 2.944439;

  double low;
  double high;

  /// The test passes when this ratio reaches `bound`, and fails when it falls to `-bound`.
  double logLikelihoodRatio(const Pentanomial& pairs) const;
  Decision decision(const Pentanomial& pairs) const;
};

}  // namespace pounce::snails
