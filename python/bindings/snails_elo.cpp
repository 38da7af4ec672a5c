// The statistics of a match, for pounce.learning.
#include "bindings/bind.hpp"
#include "pounce/elo.hpp"

namespace pounce::python {

void bindSnailsElo(nb::module_& module) {
  module.def(
      "estimate_elo",
      [](Arg<std::vector<Within<0>>> pairs) {
        const std::vector<Within<0>> given = pairs.read("pairs");
        snails::Pentanomial counts{};
        if (given.size() == counts.size()) std::ranges::copy(given, counts.begin());
        const snails::Elo elo = snails::estimateElo(counts);
        return std::vector{elo.value, elo.low, elo.high};
      },
      "pairs"_a, "The lead and the ends of its 95% interval, from the pairs of 0 to 2 points.");
}

}  // namespace pounce::python
