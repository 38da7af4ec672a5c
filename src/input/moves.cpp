#include "input/game_builder.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

/// One request in brackets of its own: [0, 0, 3, 0], ((0, 0), (3, 0)) or ["a1", "a4"].
void readNestedRequest(TokenStream& tokens, GameBuilder& builder) {
  constexpr std::string_view wanted = "a row, a column or a square";
  for (tokens.enter(); tokens.nextItem(wanted);) {
    const Token& token = tokens.peek();
    const bool isPart = token.isScalar() && !token.text.empty();
    if (!isPart && !token.is(Kind::open)) throw unexpected(token, wanted);
    isPart ? builder.add(tokens.take()) : readNestedRequest(tokens, builder);
  }
}

/// What stands between two numbers on a line. A line may hold several requests if the gap between
/// requests differs from the gaps within one: "0,0,3,0 6,0,4,0".
struct Gap {
  char comma = 0;
  bool bracket = false;
  bool tab = false;
  friend bool operator==(Gap, Gap) = default;
};

/// Takes a PGN comment or a variation's bracket, if one comes next. A bracket that holds a request
/// or a part of one, as in "(0,0) (3,0)" and "(a1a4) (a7a5)", is left to the caller.
bool readMovetext(TokenStream& tokens, GameBuilder& builder, bool afterBracket) {
  const Token& token = tokens.peek();
  if (token.is(Kind::annotation)) {
    builder.endRequest();
    builder.annotate(token.text);
  } else if (token.symbol == ')' && builder.inVariation()) {
    builder.closeVariation();
  } else if (token.is(Kind::open) && !afterBracket && !wholeNumber(tokens.peek(1).text) &&
             !tokens.peek(1).is(Kind::open) && !isAnswerWord(tokens.peek(1).text)) {
    builder.endRequest();
    if (builder.line().empty()) return false;
    if (token.symbol != '(') throw unexpected(token, "a move, or a variation in round brackets");
    builder.openVariation(token.location);
  } else {
    return false;
  }
  tokens.take();
  return true;
}

}  // namespace

bool readMoveLine(TokenStream& tokens, GameBuilder& builder) {
  const std::size_t depth = tokens.depth();
  std::vector<Gap> gapsWithin;
  Gap gap;
  for (bool first = true; !tokens.peek().endsLine(); first = false) {
    const Token& token = tokens.peek();
    const bool outside = tokens.depth() == depth;
    if (outside && !token.isScalar() && readMovetext(tokens, builder, gap.bracket)) continue;
    if (token.is(Kind::open) || (token.is(Kind::close) && !outside)) {
      token.is(Kind::open) ? tokens.enter() : void(tokens.leave());
      gap.bracket = true;
      continue;
    }
    if (token.is(Kind::comma) || token.isEmptyCell()) {
      const bool emptyCell = token.is(Kind::comma) && gap.comma != 0;
      if (emptyCell && builder.numbers() % 4 != 0) throw unexpected(token, "a whole number");
      if (token.is(Kind::comma)) gap.comma = token.symbol;
      tokens.take();
      continue;
    }
    if (!token.isScalar()) throw unexpected(token, requestExample);
    const Token& next = tokens.peek(1);
    const bool numeric = looksNumeric(token.text);
    // "Output:" and "return =" end the moves.
    if (!first && !numeric && next.is(Kind::equals)) break;
    const bool between = builder.numbers() % 4 == 0;
    if (between && outside && isResult(token.text) && !builder.inVariation()) {
      builder.game.result = tokens.take().text == "½-½" ? "1/2-1/2" : token.text;
      builder.endRequest();
      return true;
    }
    if (between && numeric &&
        (next.is(Kind::equals) || (next.symbol == ')' && outside && !builder.inVariation()))) {
      builder.endRequest();  // "1)" and "1:" are move numbers.
      builder.add(token.text + '.', token.location);
      tokens.drop(2);
    } else if (isAnswerWord(token.text) || (isSeparator(token.text) && isAnswerWord(next.text)) ||
               (first && folded(token.text) == "move" && tokens.peek(2).is(Kind::equals))) {
      builder.endRequest();
      tokens.take();
    } else if (token.is(Kind::string) && token.text.find(' ') != std::string::npos) {
      builder.endRequest();
      readMoveString(tokens.take(), builder);
      gap = {};
    } else {
      gap.tab = token.tabsBefore > 0;
      const bool newKindOfGap = std::ranges::count(gapsWithin, gap) == 0;
      if (builder.numbers() == 4 && (newKindOfGap || token.text.ends_with('.')))
        builder.endRequest();
      if (builder.numbers() == 0) gapsWithin.clear();
      if (builder.numbers() % 4 != 0 && newKindOfGap) gapsWithin.push_back(gap);
      builder.add(tokens.take());
      gap = {};
    }
  }
  if (tokens.depth() > depth) throw unexpected(tokens.peek(), "a closing bracket");
  builder.endRequest();
  return false;
}

void readMoveString(const Token& string, GameBuilder& builder) {
  if (string.text.size() < 16 && isWholeRequest(string.text) && isDigit(string.text.back())) {
    builder.add(string);
    return builder.endRequest();
  }
  if (std::exchange(builder.inString, true)) throw unexpected(string, requestExample);
  TokenStream tokens(Source::ofText(string.text));
  tokens.lexer.dialect = Dialect::moves;
  try {
    while (!readMoveLine(tokens, builder) && tokens.takeIf(Kind::newline)) {
    }
    tokens.skipNewlines();
    if (!tokens.peek().is(Kind::end)) throw unexpected(tokens.peek(), "the end of the game");
  } catch (ParseError& error) {
    error.location = string.locationOf(error.location.line == 1 ? error.location.column - 1 : 0);
    throw;
  }
  builder.inString = false;
}

void readMoveList(TokenStream& tokens, GameBuilder& builder) {
  for (tokens.enter(); tokens.nextItem(requestExample); builder.endRequest()) {
    const Token& token = tokens.peek();
    if (token.is(Kind::word)) {
      while (tokens.peek().is(Kind::word)) builder.add(tokens.take());
      if (!tokens.peek().is(Kind::open)) continue;
      throw unexpected(tokens.peek(), "a comma; a list holds no variations");
    }
    if (!token.is(Kind::string) && !token.is(Kind::open)) throw unexpected(token, requestExample);
    const Location location = token.location;
    const std::size_t before = builder.line().size();
    token.is(Kind::open) ? readNestedRequest(tokens, builder) : builder.add(tokens.take());
    builder.endRequest();
    if (const std::size_t count = builder.line().size() - before; count != 1) {
      throw ParseError(location, "this item holds {}; each item of the list must be {}",
                       counted(count, "request"), requestExample);
    }
  }
}

}  // namespace pounce::input
