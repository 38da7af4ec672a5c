// What a person types into one field.
#pragma once

#include <string>

#include "pounce/snails.hpp"

namespace pounce::input {

/// Reads one request, in any form that a game allows: "a4×a5+", "a4 a5", "(3,0) (4,0)". Throws
/// `InputError` for anything else.
snails::Request readRequest(const std::string& text);

/// Replaces look-alikes with plain characters, such as a no-break space with a space.
std::string withPlainCharacters(const std::string& text);

}  // namespace pounce::input
