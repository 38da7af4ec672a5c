#pragma once

#include <string>
#include <vector>

#include "pounce/notation.hpp"

namespace pounce::report {

inline std::vector<std::string> moveNames(const std::vector<snails::Move>& moves) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const snails::Move move : moves) names.push_back(toString(move));
  return names;
}

}  // namespace pounce::report
