// The files of web/, built into the program. No request ever reaches the file system.
#pragma once

#include <optional>
#include <string_view>

namespace pounce::server {

struct PageFile {
  std::string_view bytes;
  std::string_view mediaType;
};

std::optional<PageFile> pageFileAt(std::string_view urlPath);

}  // namespace pounce::server
