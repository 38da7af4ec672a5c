#pragma once

#include <memory>

#include "snails/batch/batch.hpp"

namespace pounce::snails::batch {

/// A batch in which each game that ends begins anew at once.
class VectorEnv {
 public:
  /// Each game begins at one of `starts`, chosen by the seed. Throws `InputError` if there is none
  /// or one is over already, and `ResourceError` if so many games do not fit in memory.
  VectorEnv(std::size_t size, std::vector<Position> starts, std::uint64_t seed);
  VectorEnv(VectorEnv&&) noexcept;
  ~VectorEnv();

  std::size_t size() const { return batch_.size(); }
  const Batch& batch() const { return batch_; }

  /// Affects only the starts and actions that are drawn afterwards.
  void reseed(std::uint64_t seed);
  void reset(const StepArrays& out);
  void step(std::span<const std::int64_t> actions, const StepArrays& out);
  void drawActions(std::span<std::int64_t> actions) { batch_.drawActions(actions, *random_); }

 private:
  std::vector<Position> starts_;
  std::unique_ptr<Random> random_;
  Batch batch_;
};

}  // namespace pounce::snails::batch
