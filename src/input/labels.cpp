#include "input/labels.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

using Role = Label::Role;

constexpr std::string_view headingWords =
    "example test testcase case sample input stdin game puzzle maze 示例 输入";
constexpr std::string_view answerWords =
    "output expected return returns result results answer answers stdout 输出";
constexpr std::string_view explanationWords = "explanation constraints 解释 提示";

/// "Example1" and "example" are the same word.
std::string stemOf(std::string_view word) {
  std::string stem = folded(word);
  while (!stem.empty() && isDigit(stem.back())) stem.pop_back();
  return stem;
}

/// How many tokens of types start here: `const std::vector<std::string>`, `String[]`.
std::size_t codeLength(TokenStream& tokens, std::size_t start) {
  std::size_t end = start;
  while (tokens.peek(end).is(Kind::word) && isTypeWord(tokens.peek(end).text)) {
    ++end;
    // Brackets after a type are part of it if more of the statement follows them.
    while (tokens.peek(end).is(Kind::open)) {
      const std::size_t close = end + (isTypeWord(tokens.peek(end + 1).text) ? 2 : 1);
      if (!tokens.peek(close).is(Kind::close)) break;
      const Token& next = tokens.peek(close + 1);
      if (!next.is(Kind::word) && !next.is(Kind::open) && !next.is(Kind::equals)) break;
      end = close + 1;
    }
  }
  return end - start;
}

std::optional<Label> argumentAt(TokenStream& tokens, std::size_t start, std::size_t name) {
  const Token& first = tokens.peek(name);
  if (!first.isScalar() || looksNumeric(first.text)) return {};
  const std::string& second = tokens.peek(name + 1).text;
  const bool twoWords = isProseWord(second) && keyNamed(first.text + second);  // "cat jump"
  const std::optional<Key> key = keyNamed(twoWords ? first.text + second : first.text);
  const std::size_t end = name + (twoWords ? 2 : 1);
  if (!key) return {};
  const std::optional<std::size_t> value = pastSign(tokens, end);
  const Token& next = tokens.peek(value.value_or(end));
  // "Start" and "Position" are also titles.
  if (isAmong(folded(first.text), "start position")) {
    const std::string& fen = tokens.peek(tokens.pastNewlines(value.value_or(end))).text;
    if (!looksLikeFen(fen) && !isAmong(fen, "fen startpos")) return {};
  } else if (!value && !next.endsLine() && !next.is(Kind::open) && !looksLikeMoves(next.text) &&
             !looksLikeFen(next.text) &&
             (key < Key::rules ||
              !isAmong(folded(next.text), "classic chase cat mouse true false none"))) {
    return {};  // A key that is followed by prose and not by "=" or ":" is prose: "Cat and Mouse".
  }
  return Label{Role::argument, value.value_or(end) - start, *key};
}

/// Matches a label such as "Sample Input 2:". It has up to four known words and an optional number,
/// followed by "=", ":", a list or the end of the line.
std::optional<Label> phraseAt(TokenStream& tokens, std::size_t start) {
  std::optional<Role> role;
  std::size_t end = start;
  for (; end < start + 4 && tokens.peek(end).is(Kind::word); ++end) {
    const std::string stem = stemOf(tokens.peek(end).text);
    if (isAmong(stem, "your my")) continue;
    const bool isHeading = isAmong(stem, headingWords);
    if (!isHeading && !isAmong(stem, answerWords) && !isAmong(stem, explanationWords)) break;
    if (isHeading) role = role.value_or(Role::heading);
    if (!isHeading) role = isAmong(stem, answerWords) ? Role::answer : Role::explanation;
  }
  if (!role) return {};
  const std::string& ordinal = tokens.peek(end).text;
  if (tokens.peek(end).is(Kind::word) && isDigit(ordinal[ordinal.starts_with('#') ? 1 : 0])) ++end;
  const Token& next = tokens.peek(end);
  if (next.is(Kind::equals)) {
    // Markdown's bold type closes after the colon.
    const bool bold = tokens.peek(start).text[0] == '*' && tokens.peek(end + 1).text == "**";
    return Label{*role, end + (bold ? 2 : 1) - start};
  }
  const bool answerFollows = *role == Role::answer && isAnswerWord(next.text);
  if (!next.endsLine() && next.symbol != '[' && !answerFollows) return {};
  return Label{*role, end - start};
}

/// A word that would change the answer if its line were dropped as a title.
bool mayBeSetting(std::string_view word) {
  const std::string name = folded(word);
  return holdsAny(name, "jump limit sticky") || name.ends_with("column") ||
         isAmong(name, "chase stay row col fromrow torow fromcol tocol") || isWholeRequest(word) ||
         looksLikeFen(word);
}

}  // namespace

std::optional<std::size_t> pastSign(TokenStream& tokens, std::size_t at) {
  const bool typed = tokens.peek(at).symbol == ':';
  for (std::size_t end = at + (typed ? 1 : 0), open = 0;; ++end) {
    const Token& token = tokens.peek(end);
    if (token.symbol == '=') return end + 1;
    const bool isBracket = token.symbol == '[' ? ++open > 0 : token.symbol == ']' && open-- > 0;
    if (!isBracket && !(typed && isTypeWord(token.text))) break;
  }
  return typed ? std::optional(at + 1) : std::nullopt;
}

std::optional<Label> peekLabel(TokenStream& tokens, std::size_t ahead) {
  const Token& first = tokens.peek(ahead);
  if (!first.isScalar() || looksNumeric(first.text) || isCells(first.text)) return {};
  if (isAmong(folded(first.text), "move request") && tokens.peek(ahead + 1).endsLine())
    return Label{Role::argument, 1, Key::moves};  // The header of a single column.
  const std::size_t code = codeLength(tokens, ahead);
  if (const auto argument = argumentAt(tokens, ahead, ahead + code)) return argument;
  if (auto phrase = phraseAt(tokens, ahead + code))
    return Label{phrase->role, code + phrase->length};
  if (code == 0) return {};
  // A variable of any name may hold the list, since its content is checked.
  const Token& next = tokens.peek(ahead + code);
  if (next.is(Kind::open)) return Label{Role::code, code};
  const auto value = next.is(Kind::word) ? pastSign(tokens, ahead + code + 1) : std::nullopt;
  if (!value || !tokens.peek(*value + codeLength(tokens, *value)).is(Kind::open)) return {};
  return Label{Role::code, *value - ahead};
}

bool isTitleLine(TokenStream& tokens, bool leading) {
  const Token& first = tokens.peek();
  bool marked =
      first.text.starts_with("##") || first.text.starts_with("**") || isSeparator(first.text);
  std::string_view prose;  // The line's first word of prose.
  int numbers = 0;
  std::size_t ahead = 0;
  for (; !tokens.peek(ahead).endsLine(); ++ahead) {
    const Token& token = tokens.peek(ahead);
    if (token.symbol == '[' || token.symbol == '{' || token.symbol == '=') return false;
    if (token.symbol == ':' && tokens.peek(ahead + 1).endsLine()) marked = true;
    // A name with a number, such as "speed: 2", is a setting that is not known.
    if (token.symbol == ':' && wholeNumber(tokens.peek(ahead + 1).text)) return false;
    for (const std::string_view word : splitWords(std::string_view(token.text).substr(0, 256))) {
      if (mayBeSetting(word)) return false;
      if (isCells(word) && word.size() > 1 && (ahead > 0 || !marked)) return false;
      numbers += wholeNumber(word) ? 1 : 0;
      marked = marked || (isAmong(stemOf(word), headingWords) && isProseWord(stemOf(word)));
      if (prose.empty() && isProseWord(word)) prose = word;
    }
  }
  if (wholeNumber(first.text) || (isCells(first.text) && first.text[0] != '#')) return false;
  if (ahead >= TokenStream::lookahead || prose.empty() || numbers > 2) return false;
  // One word in capitals could be a mistyped row, such as "XXOX".
  const auto isLower = [](char byte) { return byte >= 'a' && byte <= 'z'; };
  const bool sentence =
      !isLower(prose[0]) && (ahead > 1 || std::ranges::any_of(first.text, isLower));
  return marked || (leading && sentence);
}

}  // namespace pounce::input
