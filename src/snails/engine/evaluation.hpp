// What a position is worth without looking ahead.
#pragma once

#include <optional>
#include <string_view>

#include "snails/engine/contempt.hpp"
#include "snails/engine/network.hpp"

namespace pounce::snails {

/// Whether no sequence of moves ends in mate. With no cat, and all rabbits on one colour, a
/// threatened snail has two neighbours of the other colour, and only one snail to stand in its way.
bool isDeadDraw(const Position& position);

/// An advantage that brings no capture fades as the draw by the quiet-ply rule comes nearer.
Value faded(Value value, const Position& position);

/// The bytes of weights.bin in this folder.
std::string_view builtInWorthWeights();

/// What a search asks at its leaves. The trainer has a weaker one of its own to spar with.
class Evaluator {
 public:
  virtual ~Evaluator() = default;

  /// For the side to move, and within `estimateLimit`. `correction` is what the search has learnt
  /// to add in like positions.
  virtual Value evaluate(const Position& position, Contempt contempt, Value correction) const = 0;
};

/// Without a network of worth, and for set-ups that a game cannot reach, it counts material and the
/// pressure on each snail. Contempt takes both networks.
class NetworkEvaluator final : public Evaluator {
 public:
  /// With weights.bin and contempt.bin from this folder.
  static const NetworkEvaluator& builtIn();

  explicit NetworkEvaluator(std::optional<Network> worth, std::optional<Network> contempt = {})
      : worth_(worth), contempt_(contempt) {}

  Value evaluate(const Position& position, Contempt contempt, Value correction) const override;

 private:
  Value unfaded(const Position& position, Contempt contempt) const;

  std::optional<Network> worth_;
  std::optional<Network> contempt_;
};

}  // namespace pounce::snails
