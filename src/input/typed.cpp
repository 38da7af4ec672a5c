#include "input/typed.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "input/cursor.hpp"
#include "input/game_builder.hpp"
#include "pounce/notation.hpp"

namespace pounce::input {
namespace {

std::optional<snails::Request> onlyRequestIn(const std::string& text) try {
  TokenStream tokens(Source::ofText(text));
  tokens.lexer.dialect = Dialect::moves;
  GameBuilder builder;
  readMoveLine(tokens, builder);
  tokens.skipNewlines();
  const SnailsCase game = builder.finish();
  const bool isAll = tokens.peek().is(Kind::end) && game.variations.empty();
  return isAll && game.requests.size() == 1 ? std::optional(game.requests[0]) : std::nullopt;
} catch (const ParseError&) {
  return {};
}

}  // namespace

snails::Request readRequest(const std::string& text) {
  if (const std::optional<snails::Request> plain = snails::parseSquares(text)) return *plain;
  if (const std::optional<snails::Request> request = onlyRequestIn(text)) return *request;
  throw InputError(
      quote(text) +
      " is not a move; write two squares, such as a1a4, or four numbers, such as 0 0 3 0");
}

std::string withPlainCharacters(const std::string& text) try {
  std::string plain;
  Cursor cursor(Source::ofText(text));
  for (; cursor.peek().code != Character::end; cursor.skip()) {
    appendCharacter(plain, cursor.peek().code);
  }
  return plain;
} catch (const LimitError& error) {
  throw ResourceError(error.what());
}

}  // namespace pounce::input
