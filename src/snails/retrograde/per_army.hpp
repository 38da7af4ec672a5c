#pragma once

#include <array>
#include <mutex>
#include <optional>

#include "snails/retrograde/placement.hpp"

namespace pounce::snails::retrograde {

/// A value for each army, made when it is first needed. Safe from any number of threads.
template <class Value>
class PerArmy {
 public:
  const Value& of(PieceCounts army) {
    Slot& slot = slots_[army.cats][army.rabbits];
    std::call_once(slot.once, [&] { slot.value.emplace(army); });
    return *slot.value;
  }

 private:
  struct Slot {
    std::once_flag once;
    std::optional<Value> value;
  };
  static constexpr std::size_t counts = PieceCounts::mostOfAKind + 1;
  std::array<std::array<Slot, counts>, counts> slots_;
};

}  // namespace pounce::snails::retrograde
