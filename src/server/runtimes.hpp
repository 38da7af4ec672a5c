// The language runtimes that the page's Practise view fetches, which are too large to be built into
// the program. Only the files that the folder's index lists are served.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace pounce::server {

/// $POUNCE_RUNTIMES, or else the folder that was built or installed with this program.
std::filesystem::path defaultRuntimesFolder();

/// Returns a listed file. "index.json" always exists, and lists only parts that lack no file.
std::optional<std::string> runtimeFile(const std::filesystem::path& folder, std::string_view name);

}  // namespace pounce::server
