// Step 4 of the reader: a first look tells whether the text is data, a problem's page or code.
#pragma once

#include <cstdint>
#include <string_view>

#include "input/keys.hpp"
#include "input/token_stream.hpp"

namespace pounce::input {

struct Outline {
  /// If the whole text is a comment that holds a list, these are the comment marks that begin its
  /// lines, which the lexer should skip.
  std::u32string_view margin{};
  bool isCode = false;  ///< Its cases are calls.
  bool isPage = false;  ///< Its cases are examples, with prose around them.
  /// The lines up to this one are a problem's statement or a function's signature.
  std::int64_t statementEnd = 0;
};

/// Looks ahead in the text without consuming it. Text that begins with data gets the default
/// outline at once, so that its cases can be answered as they arrive.
Outline outlineOf(Lexer& lexer);

}  // namespace pounce::input
