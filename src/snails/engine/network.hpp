// The evaluation network. In each side's perspective, the rows that the pieces select are summed,
// clipped to [0, 1] and squared; the material selects the weights that turn both sums into one
// value.
//
// There are at most 17 rows a perspective, so they are summed afresh each time and the search
// carries no state for the network. All arithmetic is in integers: every processor gets the same
// value.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "snails/engine/features.hpp"
#include "snails/engine/value.hpp"

namespace pounce::snails {

class Network {
 public:
  static constexpr int width = 64;

  // A weights file is signed bytes and nothing else: the rows, the outputs, then the biases.
  static constexpr std::size_t outputStart = std::size_t{features::rowCount} * width;
  static constexpr std::size_t biasStart =
      outputStart + std::size_t{features::outputBucketCount} * 2 * width;
  static constexpr std::size_t weightCount = biasStart + features::outputBucketCount;

  // The byte that stands for 1.0 in a row, in an output weight and in a bias.
  static constexpr int rowOne = 127;
  static constexpr int outputOne = 64;
  static constexpr int biasOne = 64;
  /// The `Value` of an output of 1.0. The expected result, from -1 to 1, is the tanh of the output.
  static constexpr Value valueOfOne = 400;

  /// The weights in src/snails/engine/weights.bin.
  static const Network& builtIn();

  /// The bytes must outlive the network. Throws `InputError` if there are not `weightCount`.
  explicit Network(std::string_view bytes);

  /// The position must be one that `features::covers`.
  Value evaluate(const Position& position) const;

 private:
  const std::int8_t* weights_;
};

}  // namespace pounce::snails
