#pragma once

#include <optional>
#include <string>

namespace pounce::cli {

/// Asks for one line, with editing and history on a terminal, and returns it trimmed. Nothing at
/// the end of input.
std::optional<std::string> askLine(const std::string& prompt);

}  // namespace pounce::cli
