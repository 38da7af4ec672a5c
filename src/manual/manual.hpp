// The man page and the bash completion, written at build time from the commands themselves.
#pragma once

#include <string>
#include <string_view>

namespace pounce::manual {

std::string manPage(std::string_view version);
std::string bashCompletion();

}  // namespace pounce::manual
