// The files that an entry file needs. The entry is the file that defines the function.
//
// This search decides what a confined solution can read, since it gets copies of these files and no
// access to their folder. Unless that folder is known to be its own, it may hold other people's
// files, so the search takes only sources in the entry's language, never another solution, and
// nothing from outside the entry's project.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/run/outline.hpp"
#include "judge/run/submission.hpp"

namespace pounce::judge {

/// `path` is absolute, and none of its folders is a symbolic link.
struct Helper {
  std::filesystem::path path;
  std::string text;
};

/// A file that the solution may have wanted, and was not given.
struct Withheld {
  std::filesystem::path path;
  std::string reason;  ///< "is another solution"
};

struct Helpers {
  std::vector<Helper> files;
  std::vector<Withheld> withheld;
  bool sharesFolder = false;  ///< Whether the search met somebody else's solution.
};

/// The entry's path in the same form as `Helper::path`.
std::filesystem::path placeOf(const std::filesystem::path& entry);

/// `entry.text` must come from `solutionIn`. An unconfined solution gets any file that it names.
Helpers findHelpers(const Problem& problem, const SourceFile& entry, Confinement confinement);

/// The plain files in a folder and below it, in order, without hidden files and installed
/// libraries.
std::vector<std::filesystem::path> filesUnder(const std::filesystem::path& folder);

bool isWithin(const std::filesystem::path& path, const std::filesystem::path& folder);

}  // namespace pounce::judge
