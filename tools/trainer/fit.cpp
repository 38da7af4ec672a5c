#include "trainer/fit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "pounce/errors.hpp"
#include "snails/engine/network.hpp"
#include "snails/rules/unchecked.hpp"
#include "trainer/model.hpp"
#include "trainer/samples.hpp"

namespace pounce::snails {
namespace {

constexpr std::size_t batchSize = 4096;
constexpr float peakLearningRate = 0.006F;
/// A win's worth is multiplied by this for each ply that it takes, so the network learns to prefer
/// positions that are nearer to mate.
constexpr float discount = 0.996F;
/// This share of the last file is kept out of the fit, to measure it.
constexpr std::size_t validationPercent = 4;

struct LabelledPosition {
  Setup setup;
  float target;
};

float expectedResult(Value value) {
  if (!isDecisive(value)) return std::tanh(static_cast<float>(value) / Network::valueOfOne);
  const auto worth = static_cast<float>(std::pow(discount, mateValue - std::abs(value)));
  return value > 0 ? worth : -worth;
}

/// Each label blends the position's own search with the label of the next, back from the game's
/// result: TD(lambda). Only quiet positions are kept, since the search plays out the others.
void addLabelled(const std::vector<Sample>& samples, float lambda,
                 std::vector<LabelledPosition>& all) {
  float label = 0;
  for (std::size_t index = samples.size(); index-- > 0;) {
    const Sample& sample = samples[index];
    const float own = expectedResult(sample.value);
    const bool blends = sample.continues != 0 && !isDecisive(sample.value);
    label = blends ? std::lerp(own, -discount * label, lambda) : own;
    if (sample.quiet != 0) all.push_back({sample.setup(), label});
  }
}

/// Applies a symmetry to the position. The features already ignore most symmetries, but a snail on
/// an axis of the board can be seen in two ways, and both should get the same value.
Example exampleOf(const LabelledPosition& labelled, int symmetry) {
  Setup setup = labelled.setup;
  for (Bitboard* cells : {&setup.red, &setup.blue, &setup.cats, &setup.rabbits}) {
    Bitboard moved = 0;
    for (const Square square : Squares(*cells))
      moved |= features::transformed(square, symmetry).bit();
    *cells = moved;
  }
  return {features::activeFeatures(UncheckedPosition::from(setup)), labelled.target};
}

/// A short warm-up, then half a cosine. `progress` goes from 0 to 1.
float learningRateAt(double progress) {
  const double cosine = (1 + std::cos(std::numbers::pi * progress)) / 2;
  return static_cast<float>(peakLearningRate * std::min(progress * 50 + 0.02, cosine));
}

/// One pass in a new order. Returns the mean squared error.
double runEpoch(Model& model, std::vector<LabelledPosition>& all, int epoch, int epochs,
                Random& random) {
  for (std::size_t left = all.size(); left > 1; --left) {
    std::swap(all[left - 1], all[random.below(left)]);
  }
  const std::size_t batches = all.size() / batchSize;
  std::vector<Example> batch(batchSize);
  double loss = 0;
  for (std::size_t number = 0; number < batches; ++number) {
    const int symmetry = random.below(features::symmetryCount);
    for (std::size_t index = 0; index < batchSize; ++index) {
      batch[index] = exampleOf(all[number * batchSize + index], symmetry);
    }
    const double done = epoch + static_cast<double>(number) / static_cast<double>(batches);
    loss += model.learn(batch, learningRateAt(done / epochs));
  }
  return loss / static_cast<double>(batches);
}

}  // namespace

std::string fitWeights(const FitOptions& options) {
  std::vector<LabelledPosition> all;
  std::size_t lastFileStart = 0;
  for (const auto& file : options.games) {
    lastFileStart = all.size();
    addLabelled(readSamples(file), options.lambda, all);
  }
  std::vector<Example> validation((all.size() - lastFileStart) * validationPercent / 100);
  for (Example& example : validation) {
    example = exampleOf(all.back(), 0);
    all.pop_back();
  }
  if (all.size() < batchSize || validation.empty()) {
    throw InputError(fmt::format("{} positions are too few to fit; play more games", all.size()));
  }

  Random random(options.seed);
  Model model(random);
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    const double loss = runEpoch(model, all, epoch, options.epochs, random);
    fmt::print(stderr, "epoch {}: error {:.5f} on {} positions, {:.5f} on {} held out\n", epoch + 1,
               loss, all.size(), model.meanSquaredError(validation), validation.size());
  }
  return model.quantised();
}

}  // namespace pounce::snails
