#include "pounce/elo.hpp"

#include <algorithm>
#include <cmath>

#include "pounce/errors.hpp"

namespace pounce::snails {
namespace {

constexpr Pentanomial::size_type kindsOfPair = Pentanomial().size();

double scoreOfKind(std::size_t kind) { return static_cast<double>(kind) / (kindsOfPair - 1); }
double scoreOfElo(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }
double eloOfScore(double score) { return 400 * (std::log10(score) - std::log10(1 - score)); }

/// Finds by bisection where `holds` stops being true between `inside` and `outside`.
template <class Predicate>
double boundary(double inside, double outside, Predicate holds) {
  for (int step = 0; step < 50; ++step) {
    const double middle = (inside + outside) / 2;
    (holds(middle) ? inside : outside) = middle;
  }
  return inside;
}

/// How much log likelihood is lost by insisting that the true mean score is `score`. The likeliest
/// such distribution divides each frequency by 1 + tilt * (its score - `score`), for the one tilt
/// that gives the right mean.
double logLikelihoodLoss(const Pentanomial& pairs, double score) {
  // A kind of pair that has not been seen is still possible.
  constexpr double leastCount = 1e-6;
  const auto sumOver = [&](auto term) {
    double sum = 0;
    for (std::size_t kind = 0; kind < kindsOfPair; ++kind) {
      sum += std::max<double>(pairs[kind], leastCount) * term(scoreOfKind(kind) - score);
    }
    return sum;
  };
  const double tilt = boundary(-1 / (1 - score), 1 / score, [&](double tried) {
    return sumOver([&](double gap) { return gap / (1 + tried * gap); }) > 0;
  });
  return sumOver([&](double gap) { return std::log1p(tilt * gap); });
}

}  // namespace

Elo estimateElo(const Pentanomial& pairs) {
  if (std::ranges::min(pairs) < 0 || std::ranges::max(pairs) == 0) {
    throw InputError("pairs must be five counts, not all 0");
  }
  double count = 0;
  double sum = 0;
  for (std::size_t kind = 0; kind < kindsOfPair; ++kind) {
    count += pairs[kind];
    sum += pairs[kind] * scoreOfKind(kind);
  }
  const double mean = sum / count;
  // Half the 95th percentile of chi-squared with one degree of freedom.
  constexpr double mostLoss = 1.920729;
  const auto endTowards = [&](double extreme) {
    const auto plausible = [&](double score) { return logLikelihoodLoss(pairs, score) < mostLoss; };
    return eloOfScore(mean == extreme ? mean : boundary(mean, extreme, plausible));
  };
  return {eloOfScore(mean), endTowards(0), endTowards(1)};
}

double Sprt::logLikelihoodRatio(const Pentanomial& pairs) const {
  return logLikelihoodLoss(pairs, scoreOfElo(low)) - logLikelihoodLoss(pairs, scoreOfElo(high));
}

Sprt::Decision Sprt::decision(const Pentanomial& pairs) const {
  const double ratio = logLikelihoodRatio(pairs);
  if (std::abs(ratio) < bound) return Decision::undecided;
  return ratio > 0 ? Decision::passed : Decision::failed;
}

}  // namespace pounce::snails
