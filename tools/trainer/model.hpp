// The network in floating point, with factorised features, and how it learns.
//
// Each weight of the engine's network is here the sum of its own parameter and some shared ones. A
// row shares one with all rows for the same piece on the same cell, and one with all rows for the
// same piece at the same offset from the snail. An output weight shares one with the same weight in
// every other output bucket. What is learnt in common positions therefore carries over to rare
// ones.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "snails/engine/features.hpp"

namespace pounce::snails {

struct Example {
  features::ActiveFeatures inputs;
  float target;  ///< The expected result for the mover, from -1 to 1.
};

class Model {
 public:
  explicit Model(Random& random);

  /// One step of AdamW. Returns the batch's mean squared error before it.
  double learn(std::span<const Example> batch, float rate);
  double meanSquaredError(std::span<const Example> examples) const;
  /// A weights file, as `Network` reads it.
  std::string quantised() const;

 private:
  struct Activations;
  /// The `Network::width` weights at `weight` take a part from the parameters at `parameter`.
  struct Factor {
    std::size_t weight;
    std::size_t parameter;
  };

  void addFactors();
  float predict(const features::ActiveFeatures& inputs, Activations& activations) const;
  void addGradient(const features::ActiveFeatures& inputs, const Activations& activations,
                   float slope);
  void step(float rate);
  void composeWeights();

  std::vector<Factor> factors_;
  std::vector<float> weights_;     ///< In the order of a weights file.
  std::vector<float> parameters_;  ///< The weights' own parts, then the shared parts.
  std::vector<float> gradient_;    ///< This and the next two are in the order of the parameters.
  std::vector<float> momentum_;
  std::vector<float> variance_;
};

}  // namespace pounce::snails
