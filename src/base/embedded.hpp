#pragma once

#include <span>
#include <string_view>

namespace pounce {

/// A file that cmake/Embed.cmake built into the program. Its bytes have no alignment.
struct EmbeddedFile {
  std::string_view name;
  std::string_view bytes;
};

}  // namespace pounce
