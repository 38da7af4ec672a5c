// The value of each key, and objects of them.
#pragma once

#include <string_view>

#include "input/draft.hpp"
#include "input/tokens.hpp"

namespace pounce::input {

/// A whole number from 1 to the limit `most`. `what` is its name in messages.
int readCount(const Token& token, std::string_view what, int most);

/// Reads the value that comes next into the draft, which must not have that key yet.
void readValue(Tokens& tokens, Key key, Draft& draft);

/// Whether the bracket `ahead` opens an object and not a list.
bool opensObject(Tokens& tokens, std::size_t ahead);

/// Reads a whole case in braces. Members that are no key of the subject are passed over.
void readObject(Tokens& tokens, Subject subject, Draft& draft);

}  // namespace pounce::input
