// A search's value assumes that the partner plays well, so it is no label for sparring games.
// Instead a position is labelled by what the networks make of the positions that followed it, and
// by the result: TD(lambda), with new labels for each epoch.
#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/engine/evaluation.hpp"
#include "snails/rules/unchecked.hpp"
#include "trainer/course.hpp"
#include "trainer/fit.hpp"
#include "trainer/samples.hpp"

namespace pounce::snails {
namespace {

/// A result is worth this much less for each ply that it takes.
constexpr float delayDiscount = 0.998F;
/// Against a partner who errs, a value says less about the result than it does in self-play.
constexpr float slope = 0.7F;

/// For the engine's side.
float outlookOf(const Sample& sample, const Evaluator& evaluator) {
  const float sign = sample.partnerMoves != 0 ? -1 : 1;
  if (sample.quiet == 0) return sign * static_cast<float>(std::clamp(sample.value, -1, 1));
  const Contempt contempt{sample.partnerMoves != 0 ? Side::blue : Side::red, Contempt::fitted};
  const Value value = evaluator.evaluate(UncheckedPosition::from(sample.setup()), contempt, 0);
  return sign * std::tanh(slope * static_cast<float>(value) / Network::valueOfOne);
}

void addOutlooks(const std::vector<Sample>& samples, const Evaluator& evaluator, float hindsight,
                 std::vector<Labelled>& all) {
  float label = 0;
  for (std::size_t index = samples.size(); index-- > 0;) {
    const Sample& sample = samples[index];
    label = sample.continues != 0 ? delayDiscount * label : outlookOf(sample, evaluator);
    if (sample.continues == 0 || sample.quiet == 0) continue;
    all.push_back({sample.setup(), label, sample.partnerMoves != 0});
    label = std::lerp(outlookOf(sample, evaluator), label, hindsight);
  }
}

Example contemptExample(const Labelled& labelled, const Network& worth) {
  const Position position = UncheckedPosition::from(labelled.setup);
  Example example{features::inputsOf(position), labelled.target};
  example.offset = static_cast<float>(worth.evaluate(example.inputs)) / Network::valueOfOne;
  example.scale = slope * static_cast<float>(faded(estimateLimit, position)) / estimateLimit;
  if (labelled.forWaitingSide) {
    example.inputs.turnToWaitingSide();
    example.offset = -example.offset;
  }
  return example;
}

}  // namespace

std::string fitContempt(const FitPlan& plan, std::string_view worth) {
  const Network worthNetwork(worth, Network::worthShape);
  std::vector<std::vector<Sample>> files;
  for (const auto& file : plan.games) {
    files.push_back(readSamples(file));
    if (std::ranges::none_of(files.back(), &Sample::partnerMoves)) {
      throw InputError(printable(file.string()) + " holds no sparring games");
    }
  }
  Random random(plan.seed);
  Model model(worth);
  const Course course{plan.epochs, 2048, 0.004F, [&](const Labelled& labelled) {
                        return contemptExample(labelled, worthNetwork);
                      }};
  for (int epoch = 0; epoch < plan.epochs; ++epoch) {
    const std::string sofar = model.quantised();
    const NetworkEvaluator evaluator(worthNetwork, Network(sofar, Network::contemptShape));
    std::vector<Labelled> all;
    for (const auto& samples : files) addOutlooks(samples, evaluator, plan.hindsight, all);
    course.runEpoch(epoch, model, all, random);
  }
  return model.quantised();
}

}  // namespace pounce::snails
