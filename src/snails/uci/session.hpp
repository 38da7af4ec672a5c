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
/// `write` is called from two threads, one at a time; what it throws is rethrown from here.
/// Otherwise, once the session ends, this throws the first error that kept the engine from getting
/// ready or giving a move.
void runSession(const LineReader& read, const LineWriter& write, const std::string& tablesPath);

}  // namespace pounce::snails::uci
