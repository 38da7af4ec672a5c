// The evaluation network. In each side's view, the rows that the pieces select are summed, clipped
// to [0, 1] and squared; the material selects the weights that turn both sums into one value.
//
// There are at most 17 rows a view, so they are summed afresh each time and the search carries
// no state for the network. All arithmetic is in integers: every processor gets the same value.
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

  static constexpr std::size_t outputStart = std::size_t{features::rowCount} * width;

  /// A weights file is signed bytes and nothing else: the rows, the outputs, then the biases.
  struct Shape {
    std::size_t heads;

    constexpr std::size_t biasStart() const { return outputStart + heads * 2 * width; }
    constexpr std::size_t weightCount() const { return biasStart() + heads; }
  };
  /// What a position is worth is asked only for the side to move; contempt is asked for either.
  static constexpr Shape worthShape{features::materialCount};
  static constexpr Shape contemptShape{2 * std::size_t{features::materialCount}};

  // The byte that stands for 1.0 in each of the three.
  static constexpr int rowOne = 127;
  static constexpr int outputOne = 64;
  static constexpr int biasOne = 64;
  /// The network's 1.0. The expected result, from -1 to 1, is the tanh of its output.
  static constexpr Value valueOfOne = 400;

  /// The bytes must outlive the network. Throws `InputError` if they do not fill the shape.
  Network(std::string_view bytes, Shape shape);

  /// For the side whose view is first. The shape must have the inputs' head.
  Value evaluate(const features::Inputs& inputs) const;

 private:
  const std::int8_t* weights_;
  Shape shape_;
};

}  // namespace pounce::snails
