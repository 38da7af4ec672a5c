// A suite as files that other judges read.
#pragma once

#include <filesystem>
#include <span>

#include "judge/problem.hpp"

namespace pounce::judge {

enum class Layout {
  pairs,      ///< NAME.in and NAME.out, as online-judge-tools reads them.
  kattis,     ///< NAME.in and NAME.ans, under data/sample and data/secret.
  jsonLines,  ///< GAME.jsonl
};

enum class Existing { refuse, overwrite };

/// Makes the folder if need be. Throws `InputError`, with nothing written, if a file is in the
/// way, and `ResourceError` if a write fails.
void writeSuite(const Problem& problem, std::span<const Case> suite,
                const std::filesystem::path& folder, Layout layout, Existing existing);

}  // namespace pounce::judge
