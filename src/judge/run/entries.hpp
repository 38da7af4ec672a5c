// Which files are solutions. An entry is a file that defines the function, so helpers and tests are
// none.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run/language.hpp"

namespace pounce::judge {

/// The entries among files that may be different people's, in the order given. A file that cannot
/// be read counts, so that judging it says why. `fallback` is for a name that tells no language.
std::vector<std::filesystem::path> entriesAmong(const Problem& problem,
                                                std::span<const std::filesystem::path> files,
                                                const Language* fallback = nullptr);

/// The same for one person's files, where a solution that another one uses is only its helper.
std::vector<std::filesystem::path> entriesOfOneSubmission(
    const Problem& problem, std::span<const std::filesystem::path> files,
    const Language* fallback = nullptr);

}  // namespace pounce::judge
