#include "input/outline.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "input/calls.hpp"
#include "input/labels.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

bool startsWithData(Cursor& cursor) {
  std::string opening;
  std::string word;
  for (std::size_t offset = 0; offset < 256;) {
    const Character next = cursor.peek(offset);
    const bool opens = next.isOneOf(U" \t\n[{(\"'\\");
    if (opens ? !word.empty() : next.code == Character::end || next.code == ']') break;
    appendCharacter(opens ? opening : word, next.code);
    offset += next.length;
  }
  // A bracket before a name may be code: "[Test]" is an attribute, and "{ int" begins a block.
  const bool isName = isProseWord(word) || word.find_first_of("</") != std::string::npos;
  return looksLikeFen(word) ||
         (holdsAny(opening, "[ {") && (!isName || keyNamed(word) || holdsAny(opening, "\" '")));
}

std::u32string_view marginOf(std::string_view text) {
  if (!holdsAny(text, R"([" "] [' {" [& [[)") || holdsAny(text, ":**")) return {};
  std::string marks;
  for (const std::string_view line : splitAt(text, "\r\n")) {
    marks += line.substr(std::min(line.find_first_not_of(" \t"), line.size()), 1);
  }
  return holdsOnly(marks, "#") ? U"#" : holdsOnly(marks, "/*") ? U"/*" : U"";
}

/// What the text holds when it is read as data.
struct DataLook {
  std::int64_t exampleLine = 0;  ///< Of the first example's heading, if a case comes after it.
  std::int64_t caseLine = 0;     ///< Of the first case after that heading.
  bool isPgn = false;            ///< It has moves or tags, and names no function outside comments.
};

DataLook lookAsData(TokenStream& tokens) {
  DataLook look;
  std::int64_t heading = 0;
  bool hasMoves = false;
  bool namesFunction = false;
  for (; !tokens.peek().is(Kind::end); tokens.take()) {
    const Location start = tokens.peek().location;
    if (look.caseLine == 0 && beginsExample(tokens)) heading = heading == 0 ? start.line : heading;
    for (; !tokens.peek().endsLine(); tokens.take()) {
      const Token& token = tokens.peek();
      if (look.caseLine == 0 && heading != 0 && beginsCase(tokens)) {
        look.exampleLine = heading;
        look.caseLine = token.location.line;
      }
      hasMoves = hasMoves || beginsPgn(tokens);
      if (beginsTagPair(tokens)) tokens.lexer.dialect = Dialect::pgn;
      namesFunction = namesFunction || (token.is(Kind::word) && gameCalledBy(token.text));
    }
    tokens.endProse(start);
  }
  look.isPgn = hasMoves && !namesFunction;
  return look;
}

}  // namespace

Outline outlineOf(Lexer& lexer) {
  if (startsWithData(lexer.cursor)) return {};
  const std::string text(lexer.cursor.lookAhead(maxBytesBeforeCall));
  Outline outline{.margin = marginOf(text)};
  // Most long texts are drawings and lists of moves, which need no closer look.
  if (!holdsAny(text, "( ample AMPLE nput 示例")) return outline;

  TokenStream asData(Source::ofText(text));
  asData.lexer.dialect = lexer.dialect;
  asData.lexer.margin = outline.margin;
  const DataLook data = lookAsData(asData);
  if (data.isPgn) return outline;

  TokenStream asCode(Source::ofText(text));
  asCode.lexer.margin = outline.margin;
  const SourceCode code(asCode);
  const FunctionUses uses(code);
  // An example inside a docstring or a comment belongs to the code, and does not make it a page.
  bool showsExample = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    showsExample =
        showsExample || (code[at].location.line == data.caseLine && !code[at].endsLine());
  }
  const bool hasCalls = !uses.calls.empty();
  outline.isPage = data.exampleLine != 0 && (showsExample || !hasCalls);
  // A call in a page's statement only shows how the function is used.
  outline.isCode = hasCalls && (!outline.isPage ||
                                code[uses.calls.back().first].location.line >= data.exampleLine);
  outline.statementEnd = outline.isPage ? data.exampleLine - 1 : uses.signatureLine;
  return outline;
}

}  // namespace pounce::input
