// Finds the entries among some files. An entry is the file of a solution that defines the problem's
// function, as opposed to its helpers and tests.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run/language.hpp"

namespace pounce::judge {

/// The entries among files that may be different people's, in the order given. A file that cannot
/// be read counts as an entry, so that judging it reports why. `fallback` is the language of a file
/// whose extension is not known.
std::vector<std::filesystem::path> entriesAmong(const Problem& problem,
                                                std::span<const std::filesystem::path> files,
                                                const Language* fallback = nullptr);

/// The same for one person's files. Here a solution that another one uses counts as its helper.
std::vector<std::filesystem::path> entriesOfOneSubmission(
    const Problem& problem, std::span<const std::filesystem::path> files,
    const Language* fallback = nullptr);

}  // namespace pounce::judge
