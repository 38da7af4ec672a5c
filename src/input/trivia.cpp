// Recognises the text that surrounds a case, such as expected answers, explanations and wrappers.
#include "base/text.hpp"
#include "input/labels.hpp"
#include "input/partial_case.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

/// `Input:`, `Example 2:` or `grid = [`, in the middle of prose.
bool startsCaseInProse(TokenStream& tokens) {
  const bool hasSign = tokens.peek(tokens.peek(1).isScalar() ? 2 : 1).is(Kind::equals);
  const std::optional<Label> label = hasSign ? peekLabel(tokens) : std::nullopt;
  if (!label) return false;
  if (label->role == Label::Role::heading)
    return isAmong(folded(tokens.peek().text), "input example");
  return label->role == Label::Role::argument &&
         (label->key == Key::grid || label->key == Key::moves) &&
         tokens.peek(label->length).is(Kind::open);
}

/// Whether the bracket `ahead` opens rows of cells, requests, rows of numbers or an object of keys.
bool opensData(TokenStream& tokens, std::size_t ahead) {
  int depth = 0;
  for (; tokens.peek(ahead).is(Kind::open); ahead = tokens.pastNewlines(ahead + 1)) ++depth;
  const Token& item = tokens.peek(ahead);
  if (depth == 0 || !item.isScalar()) return depth > 1;
  if (tokens.peek(ahead + 1).is(Kind::equals)) return item.is(Kind::string) || keyNamed(item.text);
  const std::vector<std::string_view> words = splitWords(item.text);
  return (!words.empty() && isCells(words[0])) || isWholeRequest(item.text) ||
         (depth > 1 && wholeNumber(item.text));
}

}  // namespace

bool beginsCase(TokenStream& tokens) {
  const Token& first = tokens.peek();
  if (first.is(Kind::open)) return first.symbol != '(' && opensData(tokens, 0);
  if (!first.isScalar()) return false;
  if (looksLikeFen(first.text)) return true;
  const std::optional<Label> label = peekLabel(tokens);
  const std::size_t length = label ? label->length : 2;
  if (label && label->role != Label::Role::argument && label->role != Label::Role::code)
    return false;
  if (!label && (!tokens.peek(1).is(Kind::equals) || tokens.peek(1).symbol == ':')) return false;
  const std::size_t value = tokens.pastNewlines(length);
  if (opensData(tokens, value)) return true;
  if (!label || !tokens.peek(length - 1).is(Kind::equals)) return false;
  // "catJump = 2" sets a jump, where "catJump: 1 to 8" describes one.
  const std::string& text = tokens.peek(value).text;
  const bool isAlone = !tokens.peek(value + 1).isScalar();
  return looksLikeFen(text) || isCells(text) || isWholeRequest(text) ||
         (isAlone && (wholeNumber(text) || label->key >= Key::rules)) ||
         (tokens.peek(value).symbol == '[' && tokens.peek(value + 1).symbol == ']');
}

bool beginsExample(TokenStream& tokens, std::size_t ahead) {
  const std::size_t pastMarks = ahead + 2;
  while (ahead < pastMarks && tokens.peek(ahead).is(Kind::word) &&
         folded(tokens.peek(ahead).text).empty())
    ++ahead;  // Markdown's marks.
  const std::optional<Label> label = peekLabel(tokens, ahead);
  if (!label || label->role != Label::Role::heading) return false;
  const std::string word = folded(tokens.peek(ahead).text);
  if (word.starts_with("example") || word.starts_with("sample") || word.starts_with("示例"))
    return true;
  const std::size_t name = ahead + label->length;
  return word == "input" && tokens.peek(name + 1).symbol == '=' && opensData(tokens, name + 2);
}

bool beginsTagPair(TokenStream& tokens) {
  return tokens.peek().symbol == '[' && tokens.peek(1).is(Kind::word) &&
         !looksLikeMoves(tokens.peek(1).text) && tokens.peek(2).is(Kind::string) &&
         tokens.peek(3).symbol == ']';
}

bool beginsPgn(TokenStream& tokens) {
  const Token& token = tokens.peek();
  if (!token.is(Kind::word)) return beginsTagPair(tokens);
  const std::string_view word = looksNumeric(token.text) && tokens.peek(1).is(Kind::word) &&
                                        !squarePair(token.text.substr(token.text.rfind('.') + 1))
                                    ? tokens.peek(1).text
                                    : token.text;
  return squarePair(word.substr(word.rfind('.') + 1)).has_value();
}

bool skipExpectedAnswer(TokenStream& tokens, Game game, bool announced) {
  if (game == Game::graph)
    return announced && isAmong(tokens.peek().text, "0 1 2") && tokens.take().isScalar();
  if (tokens.peek().isScalar() && isAnswerWord(tokens.peek().text)) return tokens.take().isScalar();
  if (!tokens.peek().is(Kind::open) || opensObject(tokens, 0)) return false;
  const Token& first = tokens.peek(tokens.pastNewlines(1));
  if (!isAnswerWord(first.text) && !(announced && first.is(Kind::close))) return false;
  constexpr std::string_view wanted = "an expected answer, such as OK";
  for (tokens.enter(); tokens.nextItem(wanted); tokens.take()) {
    if (!isAnswerWord(tokens.peek().text)) throw unexpected(tokens.peek(), wanted);
  }
  return true;
}

bool continuesExplanation(TokenStream& tokens, bool onPage) {
  if (beginsCase(tokens) || beginsExample(tokens)) return false;
  if (onPage) {
    const std::optional<Label> label = peekLabel(tokens);
    return !beginsPgn(tokens) && (!label || label->role != Label::Role::heading);
  }
  if (tokens.peek().symbol == '[' || tokens.peek().symbol == '{') return false;
  // A key without "=" or ":" after it is prose here: "grid[i][j] consist only of ...".
  const std::optional<Label> label = peekLabel(tokens);
  if (label && label->role != Label::Role::argument) return false;
  if (label && tokens.peek(label->length - 1).is(Kind::equals)) return false;
  for (std::size_t ahead = 0; !tokens.peek(ahead).endsLine(); ++ahead) {
    const Token& token = tokens.peek(ahead);
    // "1 <= rows" is how a page states its bounds.
    if (token.is(Kind::word) && (isProseWord(token.text) || isAmong(token.text, "< ≤")))
      return true;
  }
  return false;
}

void skipExplanation(TokenStream& tokens) {
  const Location start = tokens.peek().location;
  for (; !tokens.peek().endsLine(); tokens.take()) {
    if (startsCaseInProse(tokens)) return;
  }
  tokens.endProse(start);
}

bool namesRow(TokenStream& tokens) {
  const std::size_t name = tokens.pastNewlines(1);
  const Token& token = tokens.peek(name);
  if (tokens.peek().symbol == '[' || !token.is(Kind::string) ||
      !tokens.peek(name + 1).is(Kind::comma))
    return false;
  const bool isData = (isCells(token.text) && token.text.size() > 1) ||
                      isWholeRequest(token.text) || looksLikeFen(token.text);
  return !isData && opensData(tokens, tokens.pastNewlines(name + 2));
}

bool opensContainer(TokenStream& tokens, Game game) {
  std::size_t ahead = tokens.pastNewlines(1);
  if (game == Game::graph) {
    // A graph is a list of lists, so one more bracket holds whole graphs.
    const bool holdsLists = tokens.peek(ahead).is(Kind::open) &&
                            tokens.peek(tokens.pastNewlines(ahead + 1)).is(Kind::open);
    return holdsLists || opensObject(tokens, ahead);
  }
  if (tokens.peek().symbol == '(' && peekLabel(tokens, ahead)) return true;
  int depth = 1;
  for (; tokens.peek(ahead).is(Kind::open); ahead = tokens.pastNewlines(ahead + 1)) {
    if (opensObject(tokens, ahead)) return true;
    ++depth;
  }
  const Token& item = tokens.peek(ahead);
  if (depth == 1 || looksLikeFen(item.text)) return looksLikeFen(item.text);
  const bool call = tokens.peek().symbol == '(' && tokens.peek(1).symbol != '(';
  // A list of lists with one item each is read as the plain list of those items.
  const std::size_t close = tokens.pastNewlines(ahead + 1);
  const bool singleItems = depth == 2 && tokens.peek(close).is(Kind::close) &&
                           tokens.peek(close + 1).is(Kind::comma) &&
                           tokens.peek(tokens.pastNewlines(close + 2)).is(Kind::open);
  if (singleItems && !isAnswerWord(tokens.peek(tokens.pastNewlines(close + 2) + 1).text))
    return false;
  if (game == Game::maze) return call || depth > 2 || item.text.size() > 1;
  return isWholeRequest(item.text) || (call && !looksLikeMoves(item.text));
}

/// The error suggests Snails only for squares, or rows of four numbers that are not all 0 and 1.
void refuseOtherData(TokenStream& tokens) {
  std::size_t ahead = 0;
  while (tokens.peek(ahead).is(Kind::open) || tokens.peek(ahead).is(Kind::newline)) ++ahead;
  const Token& first = tokens.peek(ahead);
  if (looksLikeFen(first.text)) {
    throw ParseError(first.location, "this looks like a Snails position")
        .withAdvice(R"(; use "pounce snails analyse")");
  }
  if (!looksLikeMoves(first.text)) return;
  bool inFours = true;
  bool pastOne = false;
  for (int numbers = 0; ahead < TokenStream::lookahead; ++ahead) {
    const Token& token = tokens.peek(ahead);
    if (squarePair(token.text)) throw wrongGame(first.location, Game::snails);
    for (const std::string_view word : splitAt(token.text, requestGaps)) {
      numbers += wholeNumber(word) ? 1 : 0;
      pastOne = pastOne || wholeNumber(word) > 1;
    }
    if (!token.endsLine() && !token.is(Kind::close) && token.text.find(' ') == std::string::npos)
      continue;
    inFours = inFours && (numbers == 0 || numbers == 4);
    numbers = 0;
  }
  if (inFours && pastOne) throw wrongGame(first.location, Game::snails);
  throw unexpected(first, R"(a grid of . # * M C F, such as ["M.C...F"]; its jumps come after it)");
}

}  // namespace pounce::input
