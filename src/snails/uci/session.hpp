// The engine's end of the Universal Chess Interface.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "snails/uci/output.hpp"

namespace pounce::snails::uci {

/// Gives the next line, and nothing at the end of input.
using LineReader = std::function<std::optional<std::string>()>;

/// Answers commands until `quit` or the end of input. `tablesPath` is the default of that option.
/// `write` is called from two threads, one at a time; what it throws is thrown from here. So, at
/// the end, is the first error that kept the engine from bringing a move.
void runSession(const LineReader& read, const LineWriter& write, const std::string& tablesPath);

}  // namespace pounce::snails::uci
