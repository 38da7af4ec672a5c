// A problem package in Kattis's format, but for its test data.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "judge/problem.hpp"

namespace pounce::judge {

/// The texts by their paths in the package.
std::map<std::string, std::string> kattisFiles(const Problem& problem, std::uint64_t seed);

}  // namespace pounce::judge
