// The text around cases: names, titles, labels and source code.
#pragma once

#include "input/keys.hpp"
#include "input/token_stream.hpp"

namespace pounce::input {

struct Label {
  enum class Role : std::uint8_t {
    argument,     ///< `catJump =`, `vector<string> grid =`
    heading,      ///< `Example 2:`, `Input`; a new case follows.
    answer,       ///< `Output:`, `return =`; an expected answer follows.
    explanation,  ///< `Explanation:`; prose follows.
    code,         ///< `new String[]`, `List.of`; it adds nothing to the brackets that follow.
  };
  Role role;
  std::size_t length;    ///< In tokens.
  Key key = Key::moves;  ///< For an argument.
};

/// The label that starts `ahead` tokens on, if any.
std::optional<Label> peekLabel(TokenStream& tokens, std::size_t ahead = 0);

/// Whether the next line is plainly a title: prose that holds no data and no setting. Only a
/// `leading` one, before all cases, may go without the marks of a heading.
bool isTitleLine(TokenStream& tokens, bool leading);

/// From the end of a name: past `[] =`, `: list[str] =`, `=` or `:`. Nothing if no sign follows.
std::optional<std::size_t> pastSign(TokenStream& tokens, std::size_t at);

/// Whether a list of data, an object of keys, a FEN or a name with its value comes next.
bool beginsCase(TokenStream& tokens);
/// Whether the line that begins `ahead` is the heading of a page's example, or its `Input:`.
bool beginsExample(TokenStream& tokens, std::size_t ahead = 0);
/// Whether a tag pair such as [White "Red"] comes next.
bool beginsTagPair(TokenStream& tokens);
/// Whether that or a move between two squares does.
bool beginsPgn(TokenStream& tokens);

/// Takes `true` or `["OK", "INVALID"]`, if it comes next. `[]` counts only if a label has
/// `announced` an answer, and so does a graph's 0, 1 or 2.
bool skipExpectedAnswer(TokenStream& tokens, Game game, bool announced);

/// Whether the next line is more of an explanation. On a page, all is until a heading or a case.
bool continuesExplanation(TokenStream& tokens, bool onPage);
/// Takes an explanation's line, or its part before a case that follows on the same line.
void skipExplanation(TokenStream& tokens);

/// Whether the next bracket opens a row of a table of tests with its name: {"narrow", {"M.F"}, ...
bool namesRow(TokenStream& tokens);
/// Whether the next bracket holds whole cases or the arguments of a call, and is no value itself.
bool opensContainer(TokenStream& tokens, Game game);
/// Throws if moves, a position or a table of numbers comes next, where a grid should.
void refuseOtherData(TokenStream& tokens);

}  // namespace pounce::input
