#include "input/calls.hpp"

#include <algorithm>

#include "input/literal.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

/// What the brackets after a function's name hold.
struct Brackets {
  bool hasLiteral = false;
  bool hasOnlyNames = true;
  bool declaresTypes = false;
};

Brackets bracketsAt(const SourceCode& code, Span inside) {
  Brackets found;
  bool computes = false;
  // A signature is short, so the first 64 tokens are enough to recognise one.
  for (std::size_t at = inside.first; at < std::min(inside.end, inside.first + 64); ++at) {
    const Token& token = code[at];
    const bool isWord = token.is(Kind::word);
    found.hasLiteral = found.hasLiteral || token.is(Kind::string) || looksNumeric(token.text);
    found.hasOnlyNames =
        found.hasOnlyNames && (isWord || token.is(Kind::comma) || token.endsLine());
    computes = computes || token.symbol == '(' || token.symbol == '{' || token.text == "&mut";
    if (!isWord || !isTypeWord(token.text)) continue;
    const std::size_t name = code[at + 1].symbol == '[' ? code.closerOf(at + 1) + 1 : at + 1;
    const std::size_t colon = code[at - 1].symbol == '[' ? at - 2 : at - 1;
    found.declaresTypes = found.declaresTypes || code[colon].symbol == ':' ||
                          code[name].is(Kind::word) || code[name].symbol == '[';
  }
  found.declaresTypes = found.declaresTypes && !computes && !found.hasLiteral;
  found.hasOnlyNames = found.hasOnlyNames && !found.hasLiteral;
  return found;
}

/// Tells a function's signature from a call of it. `assigned` holds the names that were given a
/// value earlier in the code.
bool isSignature(const SourceCode& code, Span use, const std::set<std::string_view>& assigned) {
  const Token& before = code[use.first - 1];
  const std::size_t start = code.statementAt(use.first).span.first;
  if (isAmong(before.text, "def fn fun func function") || code[start].text == "func") return true;
  const Span inside{use.first + 2, use.end - 1};
  const Brackets brackets = bracketsAt(code, inside);
  if (inside.first >= inside.end || brackets.declaresTypes) return true;
  if (!brackets.hasOnlyNames) return false;
  // Brackets that hold only names are a parameter list if a return type comes before or a body
  // follows. They are also one in prose or on a line of their own, unless the first name has a
  // value.
  if (before.is(Kind::word) && isTypeWord(before.text)) return true;
  const bool isOperand =
      (start != use.first && before.symbol != ':' && !before.is(Kind::word)) ||
      isAmong(before.text, "if elif while assert return not and or print << !") ||
      identifiersIn(code[use.first].text).size() > 1;
  const bool hasBody = code[use.end].symbol == '{' && start == use.first;
  return hasBody || (!isOperand && !assigned.contains(code[inside.first].text));
}

/// The end of the function that has this signature, or of the signature if there is no body.
std::size_t endOfDefinition(const SourceCode& code, Span signature) {
  const Statement& header = code.statementAt(signature.first);
  std::size_t end = header.span.end;
  if (code[signature.first - 1].text == "def") {
    for (std::size_t at = code.pastNewlines(end); at < code.size(); at = code.pastNewlines(end)) {
      const bool isBody = code[at].symbol == ';' || code.statementAt(at).margin > header.margin;
      if (!isBody) break;
      end = at + 1;
    }
    return end;
  }
  for (std::size_t at = signature.end; at <= code.pastNewlines(end); ++at) {
    if (code[at].symbol == '{') return code.closerOf(at);
    if (code[at].symbol == ';' || at > signature.end + maxNesting) break;
  }
  return signature.end;
}

/// The arguments of a call, without the commas between them.
std::vector<Span> argumentsOf(const SourceCode& code, Span call) {
  std::vector<Span> arguments = code.partsOf({call.first + 2, call.end - 1});
  for (Span& argument : arguments) argument.first = code.pastNewlines(argument.first);
  if (arguments.size() > 1 && arguments.back().first >= arguments.back().end) arguments.pop_back();
  return arguments;
}

}  // namespace

FunctionUses::FunctionUses(const SourceCode& code) {
  std::set<std::string_view> assigned;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code[at].is(Kind::word)) continue;
    if (code[at + 1].is(Kind::equals)) assigned.insert(code[at].text);
    if (code[at + 1].symbol != '(' || !gameCalledBy(code[at].text)) continue;
    const Span use{at, code.closerOf(at + 1) + 1};
    if (!isSignature(code, use, assigned)) {
      calls.push_back(use);
      at = use.end - 1;
      continue;
    }
    signatureLine = code[use.end - 1].location.line;
    // The body is skipped, since calls in the solution are recursion. A function without parameters
    // is a test that shares the solution's name, so its body is read.
    if (use.end - use.first > 3) at = std::max(at, endOfDefinition(code, use) - 1);
  }
}

CallParser::CallParser(TokenStream& tokens, Game game, bool isPage)
    : tokens_(tokens),
      game_(game),
      isPage_(isPage),
      code_(tokens),
      calls_(FunctionUses(code_).calls),
      variables_(code_, calls_) {
  for (std::size_t at = 0; at < code_.size() && unused_.size() < maxLabels; ++at) {
    const std::string& text = code_[at].text;
    const bool isData =
        code_[at].is(Kind::string)
            ? (isCells(text) && text.size() > 2) || isWholeRequest(text) || looksLikeFen(text)
            : code_[at + 1].symbol == '=' && keyNamed(text) >= Key::rules;
    const bool opensGraph = game == Game::graph && code_[at].symbol == '[' && isPage &&
                            code_[at + 1].symbol == '[' && code_[at - 2].text == "graph";
    if (isData || opensGraph) unused_.insert(code_[at].location);
  }
}

void CallParser::read(PartialCase& partial) {
  if (callsRead_ == calls_.size()) return checkUnusedValues();
  const Span call = calls_[callsRead_++];
  const Token& name = code_[call.first];
  if (const Game called = *gameCalledBy(name.text); called != game_)
    throw wrongGame(name.location, called);
  if (call.end > code_.size())
    throw ParseError(code_[call.first + 1].location, "this ( is never closed; add its )");
  readCall(call, partial);
}

void CallParser::checkUnusedValues() {
  if (unused_.empty()) return;
  if (isPage_) {
    throw ParseError(*unused_.begin(),
                     "no call takes this example; paste either the examples or the calls");
  }
  tokens_.note(*unused_.begin(), "no call takes the value here, so it is passed over");
}

std::vector<Token> CallParser::literalAt(Span argument, Span call, std::string_view name) {
  std::optional<std::vector<Token>> literal = literalOf(code_, variables_, argument, call);
  if (!literal) {
    throw ParseError(code_[argument.first].location,
                     "{} cannot be told without running the code; write its value in the call, or "
                     "paste the rows of a table of cases by themselves",
                     name);
  }
  for (const Token& token : *literal) unused_.erase(token.location);
  return std::move(*literal);
}

void CallParser::readCall(Span call, PartialCase& partial) {
  std::vector<Span> arguments = argumentsOf(code_, call);
  // In C the list is followed by its length, and then by the jumps or by a pointer that receives
  // the answer's length.
  std::optional<Span> length;
  const bool hasNames = std::ranges::any_of(
      arguments, [&](Span argument) { return code_[argument.first + 1].is(Kind::equals); });
  if (!hasNames && game_ != Game::graph && arguments.size() == (game_ == Game::maze ? 4U : 3U) &&
      code_[arguments[0].first].is(Kind::word) && arguments[0].end == arguments[0].first + 1) {
    length = arguments[1];
    arguments.erase(arguments.begin() + 1,
                    game_ == Game::maze ? arguments.begin() + 2 : arguments.end());
  }
  const std::array unnamed{mainKeyOf(game_), Key::catJump, Key::mouseJump};
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    Span argument = arguments[index];
    const Token& first = code_[argument.first];
    const bool named = code_[argument.first + 1].is(Kind::equals);
    std::optional<Key> key = index < unnamed.size() ? std::optional(unnamed[index]) : std::nullopt;
    if (named) key = first.text == "graph" ? Key::graph : keyNamed(first.text);
    if (!key || gameOf(*key) != game_) throw unexpected(first, "the end of the arguments");
    argument.first += named ? 2 : 0;
    const bool isChoice = key >= Key::rules && argument.end == argument.first + 1 &&
                          !variables_.isKnown(code_[argument.first].text);
    const std::vector<Token> value =
        isChoice ? std::vector{code_[argument.first]} : literalAt(argument, call, nameOf(*key));
    TokenStream literal(value);
    readValue(literal, *key, first.location, partial);
    if (!literal.peek().is(Kind::end)) throw unexpected(literal.peek(), "a comma");
    if (index == 1 && !named && arguments.size() == 2) throw oneJumpOfTwo(first.location);
  }
  if (!length) return;
  const std::vector<Token> given = literalAt(*length, call, "the length of the list");
  const auto items = partial.grid.rows() + std::ssize(partial.snails.game.requests);
  if (given.size() != 1 || wholeNumber(given[0].text) != items)
    throw unexpected(code_[length->first], fmt::format("the length of the list, {}", items));
}

}  // namespace pounce::input
