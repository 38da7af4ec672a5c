// The files that Practise fetches, which are too large to be built into the program. Only those
// that the folder's index lists can be asked for.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace pounce::server {

/// $POUNCE_RUNTIMES, or else the folder that was built or installed with this program.
std::filesystem::path defaultRuntimesFolder();

/// "index.json" is always there, and lists only the parts that are whole.
std::optional<std::string> runtimeFile(const std::filesystem::path& folder, std::string_view name);

}  // namespace pounce::server
