// Writing a file without harming the one that it replaces. Both functions throw `ResourceError`.
#pragma once

#include <string>
#include <string_view>

namespace pounce {

/// Finds the usual causes of failure before any long work is done.
void checkCanSave(const std::string& path);

/// An earlier file stays as it was unless all the bytes are written. A device or a pipe, which
/// cannot be replaced, is written in place.
void saveFile(const std::string& path, std::string_view bytes);

}  // namespace pounce
