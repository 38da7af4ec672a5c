#include "snails/batch/vector_env.hpp"

#include <fmt/format.h>

#include "base/random.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::batch {

VectorEnv::VectorEnv(std::size_t size, std::vector<Position> starts, std::uint64_t seed)
    : starts_(std::move(starts)), random_(std::make_unique<Random>(seed)) {
  if (starts_.empty()) throw InputError("there is no start position");
  for (std::size_t index = 0; index < starts_.size(); ++index) {
    if (Game(starts_[index]).outcome() == Outcome::ongoing) continue;
    throw InputError(fmt::format("start {} is a game that is over already: {}", index,
                                 starts_[index].fullFen()));
  }
  requireRoomFor(size);
  batch_.games.reserve(size);
  while (batch_.size() < size) batch_.games.emplace_back(random_->pick(starts_));
}

VectorEnv::VectorEnv(VectorEnv&&) noexcept = default;
VectorEnv::~VectorEnv() = default;

void VectorEnv::reseed(std::uint64_t seed) { *random_ = Random(seed); }

void VectorEnv::step(std::span<const std::int64_t> actions, const StepArrays& out) {
  batch_.step(actions, out, [this] { return random_->pick(starts_); });
}

void VectorEnv::reset(const StepArrays& out) {
  for (RunningGame& game : batch_.games) game.restart(random_->pick(starts_));
  batch_.observe(out);
}

}  // namespace pounce::snails::batch
