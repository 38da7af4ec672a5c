// Step 4: a first look tells what kind of text this is: data, a problem's page or source code.
#pragma once

#include <cstdint>
#include <string_view>

#include "input/keys.hpp"
#include "input/token_stream.hpp"

namespace pounce::input {

struct Outline {
  /// If the text is all comment and holds a list, the marks that begin its lines.
  std::u32string_view margin{};
  bool isCode = false;  ///< Its cases are calls.
  bool isPage = false;  ///< Its cases are examples, with prose around them.
  /// The lines up to this one are a problem's statement or a function's signature.
  std::int64_t statementEnd = 0;
};

/// Looks ahead in the text, and takes nothing from it. Text that begins with data has no outline,
/// since it is answered as it arrives.
Outline outlineOf(Lexer& lexer);

}  // namespace pounce::input
