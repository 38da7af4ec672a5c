// The files of a table folder.
#pragma once

#include <filesystem>

#include "base/files.hpp"
#include "snails/retrograde/material.hpp"

namespace pounce::snails::tables {

std::filesystem::path tablePath(const std::filesystem::path& folder, Material material);
bool hasTable(const std::filesystem::path& folder, Material material);

}  // namespace pounce::snails::tables
