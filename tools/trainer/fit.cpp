#include "trainer/fit.hpp"

#include <cmath>

#include "snails/rules/unchecked.hpp"
#include "trainer/course.hpp"
#include "trainer/samples.hpp"

namespace pounce::snails {
namespace {

/// A win is worth this much less for each ply that it takes, which shows the network the way there.
constexpr float discount = 0.996F;

float expectedResult(Value value) {
  if (!isDecisive(value)) return std::tanh(static_cast<float>(value) / Network::valueOfOne);
  const auto worth = static_cast<float>(std::pow(discount, mateValue - std::abs(value)));
  return value > 0 ? worth : -worth;
}

/// Each label blends the position's own search with the label of the next, back from the game's
/// result: TD(lambda). Only quiet positions are kept, since the search plays out the others.
void addLabelled(const std::vector<Sample>& samples, float hindsight, std::vector<Labelled>& all) {
  float label = 0;
  for (std::size_t index = samples.size(); index-- > 0;) {
    const Sample& sample = samples[index];
    const float own = expectedResult(sample.value);
    const bool blends = sample.continues != 0 && !isDecisive(sample.value);
    label = blends ? std::lerp(own, -discount * label, hindsight) : own;
    if (sample.quiet != 0) all.push_back({sample.setup(), label});
  }
}

Example exampleOf(const Labelled& labelled) {
  return {features::inputsOf(UncheckedPosition::from(labelled.setup)), labelled.target};
}

}  // namespace

std::string fitWeights(const FitPlan& plan) {
  std::vector<Labelled> all;
  for (const auto& file : plan.games) addLabelled(readSamples(file), plan.hindsight, all);
  Random random(plan.seed);
  Model model(random);
  const Course course{plan.epochs, 4096, 0.006F, exampleOf};
  for (int epoch = 0; epoch < plan.epochs; ++epoch) course.runEpoch(epoch, model, all, random);
  return model.quantised();
}

}  // namespace pounce::snails
