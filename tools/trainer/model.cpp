#include "trainer/model.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <functional>

namespace pounce::snails {
namespace {

constexpr std::size_t width = Network::width;
constexpr int offsetCount = 10 * 10;  ///< A home is at most 3 cells from two of the edges.

// The shared parameters follow the weights' own: first those of rows, then those of outputs.
constexpr std::size_t byCellCount = features::roleCount * features::cellCount * width;
constexpr std::size_t sharedRowCount = byCellCount + features::roleCount * offsetCount * width;

/// One group of both views for all heads; with heads for either side to move, also one for each
/// side and one for each material.
constexpr std::size_t sharedOutputCount(Network::Shape shape) {
  return 2 * width * (shape.heads > features::materialCount ? 3 + features::materialCount : 1);
}

constexpr Regimen worthRegimen{{1, 0.4F}, {1, 0.4F}, {1, 0.4F}, {1, 0.01F}, {1, 0.01F}};
constexpr Regimen contemptRegimen{{0.15F, 12}, {0.3F, 2}, {0.5F, 12}, {0.3F, 2}, {1, 2}};

constexpr float oneOf(std::size_t weight, Network::Shape shape) {
  if (weight < Network::outputStart) return Network::rowOne;
  return weight < shape.biasStart() ? Network::outputOne : Network::biasOne;
}

void addRow(float* __restrict sum, const float* __restrict row) {
  for (std::size_t lane = 0; lane < width; ++lane) sum[lane] += row[lane];
}

}  // namespace

struct Model::Activations {
  alignas(64) std::array<float, 2 * width> clipped;
};

Model::Model(Network::Shape shape, const Regimen& regimen)
    : shape_(shape),
      regimen_(regimen),
      weights_(shape.weightCount()),
      anchors_(weights_.size()),
      parameters_(weights_.size() + sharedRowCount + sharedOutputCount(shape)),
      gradient_(parameters_.size()),
      momentum_(parameters_.size()),
      variance_(parameters_.size()) {
  shareRows();
  shareOutputs();
}

Model::Model(Random& random) : Model(Network::worthShape, worthRegimen) {
  for (std::size_t index = weights_.size(); index < parameters_.size(); ++index) {
    parameters_[index] = static_cast<float>(random.between(-1000, 1200)) / 15000;
  }
  composeWeights();
}

Model::Model(std::string_view worth) : Model(Network::contemptShape, contemptRegimen) {
  for (std::size_t index = 0; index < Network::outputStart; ++index) {
    anchors_[index] =
        static_cast<float>(static_cast<std::int8_t>(worth.at(index))) / Network::rowOne;
  }
  composeWeights();
}

void Model::shareRows() {
  using namespace features;
  const std::size_t byCellStart = weights_.size();
  const std::size_t byOffsetStart = byCellStart + byCellCount;
  for (const Square home : Squares(homes)) {
    for (const Role role : {otherSnail, ownCat, otherCat, ownRabbit, otherRabbit}) {
      for (const Square square : Squares(role >= ownRabbit ? oddCells : wholeBoard)) {
        const std::size_t row = views[home.index].rowOf(role, square) * width;
        const int cell = boardSize * square.row() + square.column();
        const int offset =
            10 * (square.row() - home.row() + 3) + square.column() - home.column() + 3;
        shares_.push_back({row, byCellStart + (role * cellCount + cell) * width});
        shares_.push_back({row, byOffsetStart + (role * offsetCount + offset) * width});
      }
    }
  }
}

void Model::shareOutputs() {
  using features::materialCount;
  const std::size_t start = weights_.size() + sharedRowCount;
  for (std::size_t head = 0; head < shape_.heads; ++head) {
    const auto share = [&](std::size_t group) {
      for (std::size_t view = 0; view < 2; ++view) {
        shares_.push_back(
            {Network::outputStart + (2 * head + view) * width, start + (2 * group + view) * width});
      }
    };
    share(0);
    if (shape_.heads == materialCount) continue;
    share(1 + head / materialCount);
    share(3 + head % materialCount);
  }
}

/// Each weight is kept within what a byte can hold, so that quantising changes little.
void Model::composeWeights() {
  std::transform(anchors_.begin(), anchors_.end(), parameters_.begin(), weights_.begin(),
                 std::plus{});
  for (const Share& share : shares_) addRow(&weights_[share.weight], &parameters_[share.parameter]);
  const auto confine = [&](std::size_t begin, std::size_t end) {
    const float limit = 127 / oneOf(begin, shape_);
    for (std::size_t index = begin; index < end; ++index) {
      const float confined = std::min(std::max(weights_[index], -limit), limit);
      parameters_[index] += confined - weights_[index];
      weights_[index] = confined;
    }
  };
  confine(0, Network::outputStart);
  confine(Network::outputStart, shape_.biasStart());
  confine(shape_.biasStart(), weights_.size());
}

float Model::predict(const Example& example, Activations& activations) const {
  const features::Inputs& inputs = example.inputs;
  for (std::size_t view = 0; view < 2; ++view) {
    std::array<float, width> sum{};
    for (int index = 0; index < inputs.count; ++index) {
      addRow(sum.data(), &weights_[inputs.rows[view][index] * width]);
    }
    for (std::size_t lane = 0; lane < width; ++lane) {
      activations.clipped[view * width + lane] = std::min(std::max(sum[lane], 0.0F), 1.0F);
    }
  }
  const float* outputs = &weights_[Network::outputStart + inputs.head * 2 * width];
  float output = weights_[shape_.biasStart() + inputs.head];
  for (std::size_t lane = 0; lane < 2 * width; ++lane) {
    output += activations.clipped[lane] * activations.clipped[lane] * outputs[lane];
  }
  return std::tanh(example.scale * (example.offset + output));
}

/// `slope` is the loss's derivative by the output.
void Model::addGradient(const features::Inputs& inputs, const Activations& activations,
                        float slope) {
  gradient_[shape_.biasStart() + inputs.head] += slope;
  for (std::size_t view = 0; view < 2; ++view) {
    const std::size_t outputs = Network::outputStart + (inputs.head * 2 + view) * width;
    std::array<float, width> byOutput;
    std::array<float, width> bySum;
    for (std::size_t lane = 0; lane < width; ++lane) {
      const float clipped = activations.clipped[view * width + lane];
      const float throughSquare = 2 * slope * clipped * weights_[outputs + lane];
      byOutput[lane] = slope * clipped * clipped;
      bySum[lane] = clipped < 1 ? throughSquare : 0;
    }
    addRow(&gradient_[outputs], byOutput.data());
    for (int index = 0; index < inputs.count; ++index) {
      addRow(&gradient_[inputs.rows[view][index] * width], bySum.data());
    }
  }
}

void Model::step(float rate) {
  for (const Share& share : shares_) addRow(&gradient_[share.parameter], &gradient_[share.weight]);
  std::size_t index = 0;
  const auto updateUntil = [&](std::size_t end, Regimen::Pull pull) {
    for (; index < end; ++index) {
      // The tiny term keeps idle averages out of the denormal range, where arithmetic crawls.
      const float gradient = gradient_[index] + 1e-12F;
      momentum_[index] += 0.1F * (gradient - momentum_[index]);
      variance_[index] += 0.005F * (gradient * gradient - variance_[index]);
      const float direction = momentum_[index] / std::sqrt(variance_[index] + 1e-6F);
      parameters_[index] -= rate * (pull.pace * direction + pull.decay * parameters_[index]);
    }
  };
  updateUntil(features::pieceRowCount * width, regimen_.pieceRows);
  updateUntil(Network::outputStart, regimen_.countRows);
  updateUntil(shape_.biasStart(), regimen_.outputs);
  updateUntil(weights_.size(), {1, 0});
  updateUntil(weights_.size() + sharedRowCount, regimen_.sharedRows);
  updateUntil(parameters_.size(), regimen_.sharedOutputs);
  std::fill(gradient_.begin(), gradient_.end(), 0.0F);
  composeWeights();
}

double Model::learn(std::span<const Example> batch, float rate) {
  double loss = 0;
  Activations activations;
  for (const Example& example : batch) {
    const float predicted = predict(example, activations);
    const float error = predicted - example.target;
    loss += error * error;
    // Halfway to cross-entropy, so that a confident mistake still has a slope.
    addGradient(example.inputs, activations, error * (1 - predicted * predicted / 2));
  }
  step(rate);
  return loss / static_cast<double>(batch.size());
}

double Model::meanSquaredError(std::span<const Example> examples) const {
  double loss = 0;
  Activations activations;
  for (const Example& example : examples) {
    const float error = predict(example, activations) - example.target;
    loss += error * error;
  }
  return loss / static_cast<double>(examples.size());
}

std::string Model::quantised() const {
  std::string bytes(weights_.size(), '\0');
  for (std::size_t index = 0; index < weights_.size(); ++index) {
    bytes[index] = static_cast<char>(std::lround(weights_[index] * oneOf(index, shape_)));
  }
  return bytes;
}

}  // namespace pounce::snails
