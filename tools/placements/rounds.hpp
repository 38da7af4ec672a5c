// The rounds in which a list is solved, searched and chosen again.
#pragma once

#include <optional>

#include "snails/proof/placement_list.hpp"

namespace pounce::snails::proof {

struct Task {
  std::optional<PlacementList> list{};  ///< The first list. If absent, a new one is made.
  std::string out;
  int coreRounds;
  Position start;
};

/// The same task gives the same list with any number of threads. It prints what each round proves.
void improve(const Task& task);

}  // namespace pounce::snails::proof
