// The files of web/, built into the program.
#pragma once

#include <optional>
#include <string_view>

namespace pounce::server {

struct PageFile {
  std::string_view bytes;
  std::string_view mediaType;
};

std::string_view mediaTypeOf(std::string_view name);

std::optional<PageFile> pageFileAt(std::string_view urlPath);

}  // namespace pounce::server
