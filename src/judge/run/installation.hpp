// Where a language's toolchain is on this machine, and which files it needs to read.
//
// The scripts listed under "locate" in language.json find that out. They are given the path of each
// of the language's `tools`, never see a solution, and print these lines, each after "@pounce ":
//
//   reads PATH        a file or a folder that the toolchain needs
//   path FOLDER       goes on the PATH
//   set NAME=VALUE    a variable. POUNCE_RUNNER is the program that runs the harness.
//   version NUMBER    as in the language's `versions`
//   lacks TEXT        this machine lacks something
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "judge/run/language.hpp"

namespace pounce::judge {

inline constexpr std::string_view messageMarker = "@pounce ";

struct Installation {
  std::vector<std::filesystem::path> readable;
  std::string searchPath;
  std::map<std::string, std::string> variables;
  std::string version;  ///< Empty if it is not known.

  /// False if either version is empty.
  bool isOlderThan(std::string_view other) const;
};

/// Finds the toolchain on first use and caches it. Throws `process::StartError` if it is missing,
/// broken or older than `Versions::least`.
const Installation& installationOf(const Language& language);

/// Throws `process::StartError`. `sign` is what showed that the solution may need the `wanted`
/// version, and is empty if every solution does.
[[noreturn]] void refuseAsTooOld(const Language& language, const Installation& installation,
                                 std::string_view wanted, std::string_view sign);

}  // namespace pounce::judge
