#include "input/surroundings.hpp"

#include "input/labels.hpp"
#include "input/request_builder.hpp"
#include "input/values.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

using Kind = Token::Kind;

/// `Input:`, `Example 2:` or `grid = [`, in the middle of prose.
bool startsCaseInProse(Tokens& tokens) {
  if (!tokens.peek(1).is(Kind::equals) && !tokens.peek(1).isScalar()) return false;
  if (!tokens.peek(1).is(Kind::equals) && !tokens.peek(2).is(Kind::equals)) return false;
  const std::optional<Label> label = peekLabel(tokens);
  if (!label) return false;
  if (label->role == Label::Role::heading)
    return isAmong(folded(tokens.peek().text), "input example");
  return label->role == Label::Role::argument &&
         (label->key == Key::grid || label->key == Key::moves) &&
         tokens.peek(label->length).is(Kind::open);
}

}  // namespace

bool skipOrnament(Tokens& tokens) {
  if (!tokens.peek().is(Kind::word) || !isOrnament(tokens.peek().text)) return false;
  const Token& next = tokens.peek(1);
  if (!next.endsLine() && !next.is(Kind::open) && !isAnswerWord(next.text)) return false;
  tokens.take();
  return true;
}

bool skipExpectedAnswer(Tokens& tokens, bool announced) {
  const Token& token = tokens.peek();
  if (token.is(Kind::open)) {
    const Token& first = tokens.peek(tokens.pastNewlines(1));
    if (!isAnswerWord(first.text) && !(announced && first.is(Kind::close))) return false;
    if (opensObject(tokens, 0)) return false;
    for (tokens.enter(); !tokens.leave();) {
      const Token& item = tokens.take();
      if (!item.is(Kind::comma) && !item.is(Kind::newline) && !isAnswerWord(item.text)) {
        throw unexpected(item, "an expected answer, such as OK");
      }
    }
  } else if (token.isScalar() && isAnswerWord(token.text)) {
    tokens.take();
  } else {
    return false;
  }
  return true;
}

bool continuesExplanation(Tokens& tokens) {
  if (tokens.peek().symbol == '[' || tokens.peek().symbol == '{') return false;
  // A name without its sign is prose here: "grid[i][j] consist only of ...".
  const std::optional<Label> label = peekLabel(tokens);
  if (label &&
      (label->role != Label::Role::argument || tokens.peek(label->length - 1).is(Kind::equals))) {
    return false;
  }
  for (std::size_t ahead = 0; !tokens.peek(ahead).endsLine(); ++ahead) {
    const Token& token = tokens.peek(ahead);
    // "1 <= rows" is how a page states its bounds.
    if (token.is(Kind::word) && (isProseWord(token.text) || isAmong(token.text, "< ≤")))
      return true;
  }
  return false;
}

void skipExplanation(Tokens& tokens) {
  const Place start = tokens.peek().place;
  for (; !tokens.peek().endsLine(); tokens.take()) {
    if (startsCaseInProse(tokens)) return;
  }
  tokens.endProse(start);
}

bool opensContainer(Tokens& tokens, Subject subject) {
  if (subject == Subject::position) return true;
  std::size_t ahead = tokens.pastNewlines(1);
  if (tokens.peek().symbol == '(' && peekLabel(tokens, ahead)) return true;
  int depth = 1;
  for (; tokens.peek(ahead).is(Kind::open); ahead = tokens.pastNewlines(ahead + 1)) {
    if (opensObject(tokens, ahead)) return true;
    ++depth;
  }
  if (depth == 1) return false;
  const Token& item = tokens.peek(ahead);
  const bool call = tokens.peek().symbol == '(' && tokens.peek(1).symbol != '(';
  // A list of lists with one item each is read as the plain list of those items.
  const std::size_t close = tokens.pastNewlines(ahead + 1);
  const bool singleItems = depth == 2 && tokens.peek(close).is(Kind::close) &&
                           tokens.peek(close + 1).is(Kind::comma) &&
                           tokens.peek(tokens.pastNewlines(close + 2)).is(Kind::open);
  if (singleItems) return false;
  if (subject == Subject::game) {
    return isWholeRequest(item.text) || (call && !looksLikeMoves(item.text));
  }
  return call || depth > 2 || item.text.size() > 1;
}

}  // namespace pounce::input
