#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pounce::snails {

/// Throws `InputError` if the file cannot be read.
std::string readBytes(const std::filesystem::path& file);

/// Replaces the file whole or not at all. Throws `ResourceError`.
void writeBytes(const std::filesystem::path& file, std::string_view bytes);

}  // namespace pounce::snails
