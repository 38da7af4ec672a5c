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

/// Whether the next line is plainly a title: prose that holds no data and no setting. It must be
/// marked as a heading (by "##", a final colon or a word such as "Example") unless it is `leading`,
/// which means that it comes before all cases.
bool isTitleLine(TokenStream& tokens, bool leading);

/// Given the offset just after a name, returns the offset past the `[] =`, `: list[str] =`, `=` or
/// `:` that follows, or nothing if none does.
std::optional<std::size_t> pastSign(TokenStream& tokens, std::size_t at);

/// Whether a list of data, an object of keys, a FEN or a name with its value comes next.
bool beginsCase(TokenStream& tokens);
/// Whether the line that begins `ahead` is the heading of a page's example, or its `Input:`.
bool beginsExample(TokenStream& tokens, std::size_t ahead = 0);
/// Whether a tag pair such as [White "Red"] comes next.
bool beginsTagPair(TokenStream& tokens);
/// Whether a tag pair, or a move between two squares, comes next.
bool beginsPgn(TokenStream& tokens);

/// Skips an expected answer such as `true` or `["OK", "INVALID"]`, if one comes next. `[]` and a
/// graph's 0, 1 or 2 count as answers only if a label such as `Output:` has `announced` one.
bool skipExpectedAnswer(TokenStream& tokens, Game game, bool announced);

/// Whether the next line continues an explanation. On a problem's page, every line does until a
/// heading or a case.
bool continuesExplanation(TokenStream& tokens, bool onPage);
/// Takes an explanation's line, or its part before a case that follows on the same line.
void skipExplanation(TokenStream& tokens);

/// Whether the next bracket opens a row of a test table that starts with the test's name, as in
/// {"narrow", {"M.F"}, ...}.
bool namesRow(TokenStream& tokens);
/// Whether the next bracket holds whole cases or the arguments of a call, and is no value itself.
bool opensContainer(TokenStream& tokens, Game game);
/// Call this where a grid is expected. It throws if moves, a FEN or a table of numbers comes next.
void refuseOtherData(TokenStream& tokens);

}  // namespace pounce::input
