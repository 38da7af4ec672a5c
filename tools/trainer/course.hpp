// Passes of a model over labelled positions.
#pragma once

#include <functional>
#include <vector>

#include "trainer/model.hpp"

namespace pounce::snails {

struct Labelled {
  Setup setup;
  float target;
  bool forWaitingSide = false;  ///< The target is not the mover's.
};

struct Course {
  int epochs;
  std::size_t batchSize;
  float peakRate;
  std::function<Example(const Labelled&)> exampleOf;

  /// One pass in a new order, over all but the last few positions. Those measure the fit, which is
  /// reported on standard error. Throws `InputError` if the positions are too few.
  void runEpoch(int epoch, Model& model, std::vector<Labelled>& all, Random& random) const;
};

}  // namespace pounce::snails
