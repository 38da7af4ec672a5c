// Reduces an expression of source code to a literal: a string, a number or a list of them, without
// the types and conversions that each language puts around it.
#pragma once

#include "input/variables.hpp"

namespace pounce::input {

/// The tokens of the literal, for an `argument` of the judged `call`. Nothing if only running the
/// code would tell.
std::optional<std::vector<Token>> literalOf(const SourceCode& code, const Variables& variables,
                                            Span argument, Span call);

}  // namespace pounce::input
