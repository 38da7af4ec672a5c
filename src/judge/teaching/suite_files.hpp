// A suite as files that other judges read.
#pragma once

#include <filesystem>

#include "judge/suite.hpp"

namespace pounce::judge {

enum class Layout {
  pairs,      ///< NAME.in and NAME.out, as online-judge-tools reads them.
  kattis,     ///< A problem package, with a test group for each topic.
  jsonLines,  ///< GAME.jsonl
};

enum class Existing { refuse, overwrite };

struct Export {
  std::filesystem::path folder;  ///< Made if need be.
  Layout layout = Layout::pairs;
  Existing existing = Existing::refuse;
  std::uint64_t seed = 1;
  Effort effort = Effort::normal;
};

/// Makes the folder and its parents. Throws `InputError` if a file is in the way, and
/// `ResourceError` on any other failure.
void makeFolder(const std::filesystem::path& folder);

/// Returns the number of cases. Throws `InputError`, with nothing written, if a file is in the way,
/// and `ResourceError` if a write fails.
std::size_t writeSuite(const Problem& problem, const Export& wanted);

}  // namespace pounce::judge
