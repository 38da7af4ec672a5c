#include "trainer/model.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "snails/engine/network.hpp"

namespace pounce::snails {
namespace {

constexpr std::size_t width = Network::width;
/// A snail's bucket is in rows and columns 0 to 3, so a piece's offset from it is from -3 to 6 on
/// each axis.
constexpr int offsetCount = 10 * 10;

// Where each kind of shared parameter begins.
constexpr std::size_t byCellStart = Network::weightCount;
constexpr std::size_t byOffsetStart =
    byCellStart + features::roleCount * features::cellCount * width;
constexpr std::size_t commonOutputStart = byOffsetStart + features::roleCount * offsetCount * width;
constexpr std::size_t parameterCount = commonOutputStart + 2 * width;

/// Weight decay on each weight's own part, which pulls the weight towards the parts that it shares
/// with others.
constexpr float ownDecay = 0.4F;
constexpr float sharedDecay = 0.01F;

constexpr float oneOf(std::size_t weight) {
  if (weight < Network::outputStart) return Network::rowOne;
  return weight < Network::biasStart ? Network::outputOne : Network::biasOne;
}

void addRow(float* __restrict sum, const float* __restrict row) {
  for (std::size_t lane = 0; lane < width; ++lane) sum[lane] += row[lane];
}

}  // namespace

struct Model::Activations {
  alignas(64) std::array<float, 2 * width> clipped;
};

Model::Model(Random& random)
    : weights_(Network::weightCount),
      parameters_(parameterCount),
      gradient_(parameterCount),
      momentum_(parameterCount),
      variance_(parameterCount) {
  addFactors();
  for (std::size_t index = byCellStart; index < parameterCount; ++index) {
    parameters_[index] = static_cast<float>(random.between(-1000, 1200)) / 15000;
  }
  composeWeights();
}

void Model::addFactors() {
  using namespace features;
  for (const Square home : Squares(snailBuckets)) {
    for (const Role role : {otherSnail, ownCat, otherCat, ownRabbit, otherRabbit}) {
      for (const Square square : Squares(role >= ownRabbit ? oddCells : wholeBoard)) {
        const std::size_t row = perspectives[home.index].rowOf(role, square) * width;
        const int cell = boardSize * square.row() + square.column();
        const int offset =
            10 * (square.row() - home.row() + 3) + square.column() - home.column() + 3;
        factors_.push_back({row, byCellStart + (role * cellCount + cell) * width});
        factors_.push_back({row, byOffsetStart + (role * offsetCount + offset) * width});
      }
    }
  }
  for (std::size_t half = 0; half < 2 * outputBucketCount; ++half) {
    factors_.push_back({Network::outputStart + half * width, commonOutputStart + half % 2 * width});
  }
}

/// Each weight is kept within what a byte can hold, so that quantising changes little.
void Model::composeWeights() {
  std::copy_n(parameters_.begin(), weights_.size(), weights_.begin());
  for (const Factor& factor : factors_)
    addRow(&weights_[factor.weight], &parameters_[factor.parameter]);
  const auto confine = [&](std::size_t begin, std::size_t end) {
    const float limit = 127 / oneOf(begin);
    for (std::size_t index = begin; index < end; ++index) {
      const float confined = std::min(std::max(weights_[index], -limit), limit);
      parameters_[index] += confined - weights_[index];
      weights_[index] = confined;
    }
  };
  confine(0, Network::outputStart);
  confine(Network::outputStart, Network::biasStart);
  confine(Network::biasStart, Network::weightCount);
}

float Model::predict(const features::ActiveFeatures& inputs, Activations& activations) const {
  for (std::size_t perspective = 0; perspective < 2; ++perspective) {
    std::array<float, width> sum{};
    for (int index = 0; index < inputs.count; ++index) {
      addRow(sum.data(), &weights_[inputs.rows[perspective][index] * width]);
    }
    for (std::size_t lane = 0; lane < width; ++lane) {
      activations.clipped[perspective * width + lane] = std::min(std::max(sum[lane], 0.0F), 1.0F);
    }
  }
  const float* outputs = &weights_[Network::outputStart + inputs.outputBucket * 2 * width];
  float output = weights_[Network::biasStart + inputs.outputBucket];
  for (std::size_t lane = 0; lane < 2 * width; ++lane) {
    output += activations.clipped[lane] * activations.clipped[lane] * outputs[lane];
  }
  return std::tanh(output);
}

/// `slope` is the loss's derivative by the output.
void Model::addGradient(const features::ActiveFeatures& inputs, const Activations& activations,
                        float slope) {
  gradient_[Network::biasStart + inputs.outputBucket] += slope;
  for (std::size_t perspective = 0; perspective < 2; ++perspective) {
    const std::size_t outputs =
        Network::outputStart + (inputs.outputBucket * 2 + perspective) * width;
    std::array<float, width> byOutput;
    std::array<float, width> bySum;
    for (std::size_t lane = 0; lane < width; ++lane) {
      const float clipped = activations.clipped[perspective * width + lane];
      const float throughSquare = 2 * slope * clipped * weights_[outputs + lane];
      byOutput[lane] = slope * clipped * clipped;
      bySum[lane] = clipped < 1 ? throughSquare : 0;
    }
    addRow(&gradient_[outputs], byOutput.data());
    for (int index = 0; index < inputs.count; ++index) {
      addRow(&gradient_[inputs.rows[perspective][index] * width], bySum.data());
    }
  }
}

void Model::step(float rate) {
  for (const Factor& factor : factors_)
    addRow(&gradient_[factor.parameter], &gradient_[factor.weight]);
  const auto update = [&](std::size_t begin, std::size_t end, float decay) {
    for (std::size_t index = begin; index < end; ++index) {
      // The tiny term keeps idle averages out of the denormal range, where arithmetic crawls.
      const float gradient = gradient_[index] + 1e-12F;
      momentum_[index] += 0.1F * (gradient - momentum_[index]);
      variance_[index] += 0.005F * (gradient * gradient - variance_[index]);
      const float direction = momentum_[index] / std::sqrt(variance_[index] + 1e-6F);
      parameters_[index] -= rate * (direction + decay * parameters_[index]);
    }
  };
  update(0, Network::biasStart, ownDecay);
  update(Network::biasStart, parameterCount, sharedDecay);
  std::fill(gradient_.begin(), gradient_.end(), 0.0F);
  composeWeights();
}

double Model::learn(std::span<const Example> batch, float rate) {
  double loss = 0;
  Activations activations;
  for (const Example& example : batch) {
    const float predicted = predict(example.inputs, activations);
    const float error = predicted - example.target;
    loss += error * error;
    // This gradient lies halfway between those of squared error and of cross-entropy, so that it
    // does not vanish where tanh saturates.
    addGradient(example.inputs, activations, error * (1 - predicted * predicted / 2));
  }
  step(rate);
  return loss / static_cast<double>(batch.size());
}

double Model::meanSquaredError(std::span<const Example> examples) const {
  double loss = 0;
  Activations activations;
  for (const Example& example : examples) {
    const float error = predict(example.inputs, activations) - example.target;
    loss += error * error;
  }
  return loss / static_cast<double>(examples.size());
}

std::string Model::quantised() const {
  std::string bytes(weights_.size(), '\0');
  for (std::size_t index = 0; index < weights_.size(); ++index) {
    bytes[index] = static_cast<char>(std::lround(weights_[index] * oneOf(index)));
  }
  return bytes;
}

}  // namespace pounce::snails
