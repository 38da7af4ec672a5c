// What comes along with a case and is no part of it.
#pragma once

#include "input/keys.hpp"
#include "input/tokens.hpp"

namespace pounce::input {

/// Takes a ruled line, or the arrow before an expected answer, if one comes next.
bool skipOrnament(Tokens& tokens);

/// Takes `true` or `["OK", "INVALID"]`, if it comes next. `[]` counts only if a label has
/// `announced` an answer.
bool skipExpectedAnswer(Tokens& tokens, bool announced);

/// Whether the next line is more of an explanation.
bool continuesExplanation(Tokens& tokens);
/// Takes an explanation's line, or its part before a case that follows on the same line.
void skipExplanation(Tokens& tokens);

/// Whether the next bracket holds whole cases or the arguments of a call, and is no value itself.
bool opensContainer(Tokens& tokens, Subject subject);

}  // namespace pounce::input
