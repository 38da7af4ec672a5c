// The text around cases: names, titles, labels and source code. These functions
// only look ahead; the scanner takes what they find.
#pragma once

#include <cstdint>
#include <optional>

#include "input/keys.hpp"
#include "input/tokens.hpp"

namespace pounce::input {

struct Label {
  enum class Role : std::uint8_t {
    argument,     ///< `catJump =`, `vector<string> grid =`
    heading,      ///< `Example 2:`, `Input`; a new case follows.
    answer,       ///< `Output:`, `return =`; an expected answer follows.
    explanation,  ///< `Explanation:`; prose follows.
    code,         ///< `new String[]`, `canMouseWin`; it adds nothing to the brackets that follow.
  };
  Role role;
  std::size_t length;    ///< In tokens.
  Key key = Key::moves;  ///< For an argument.
};

/// The label that starts `ahead` tokens on, if any.
std::optional<Label> peekLabel(Tokens& tokens, std::size_t ahead = 0);

/// Whether the next line is plainly a title: prose that holds no data and no setting. Only a
/// `leading` one, before all cases, may go without the marks of a heading.
bool isTitleLine(Tokens& tokens, bool leading);

}  // namespace pounce::input
