#include "input/literal.hpp"

#include <algorithm>

#include "input/words.hpp"

namespace pounce::input {
namespace {

using Literal = std::optional<std::vector<Token>>;

/// Whether this name is a type, or a function that returns its argument unchanged but for its type.
bool isConversion(std::string_view name) {
  return name == "_" || isTypeWord(name) ||
         isAmong(folded(name),
                 "of from into iter intoiter map collect clone cloned copy move as toowned tovec "
                 "tostring tolist toarray totypedarray aslist arrayof intarrayof listof "
                 "arraylistof mutablelistof");
}

/// Reads one expression. Each function returns nothing if the value cannot be known.
struct LiteralReader {
  const SourceCode& code;
  const Variables& variables;
  Span call;
  Span rest;
  std::optional<std::size_t> target{};  ///< The variable that the expression is assigned to.
  std::string_view closureParameter{};

  Literal readAll(int depth) {
    const Literal literal = readExpression(depth, false);
    return rest.first >= rest.end ? literal : Literal();
  }

  Literal readExpression(int depth, bool inList) {
    for (std::vector<Token> value;;) {
      rest.first = code.pastNewlines(rest.first);
      const Token& token = code[rest.first];
      if (rest.first >= rest.end || token.is(Kind::comma) || token.is(Kind::close)) return value;
      if (depth > maxNesting || !(token.isScalar() || token.is(Kind::open))) return {};
      const Literal part = token.is(Kind::open)   ? readGroup(depth)
                           : token.is(Kind::word) ? readWord(depth, inList)
                                                  : std::vector{code[rest.first++]};
      if (!part) return {};
      // Two values side by side are an operation, unless they are bare words: [0 0 3 0].
      if (!value.empty() && !part->empty() &&
          !(inList && value.back().is(Kind::word) && part->front().is(Kind::word))) {
        return {};
      }
      value.insert(value.end(), part->begin(), part->end());
    }
  }

  Literal readGroup(int depth) {
    const std::string& before = code[rest.first - 1].text;
    const bool makesList = holdsAny(before, ".of Of Arrays.asList");
    const std::size_t closer = code.closerOf(rest.first);
    std::vector<Token> group{code[rest.first++]};
    bool wrapsOne = group[0].symbol == '(';
    while ((rest.first = code.pastNewlines(rest.first)) < closer) {
      const bool comma = code[rest.first].symbol == ',';
      const std::size_t start = rest.first;
      const Literal item =
          comma ? std::vector{code[rest.first++]} : readExpression(depth + 1, true);
      wrapsOne = wrapsOne && !comma;
      if (!item || rest.first == start || (item->empty() && !wrapsOne)) return {};
      group.insert(group.end(), item->begin(), item->end());
    }
    if (closer >= rest.end) return {};
    group.push_back(code[rest.first++]);
    // The empty brackets of "int[][] {" are part of a type.
    const Token& next = code[code.pastNewlines(rest.first)];
    const bool inType = group.size() == 2 && rest.first < rest.end && next.is(Kind::open);
    // "List.of(3)" is a list, where "String::from("M.F")" is a string.
    if (makesList && group.size() <= 3) return group;
    return wrapsOne || inType ? std::vector(group.begin() + 1, group.end() - 1) : group;
  }

  Literal readWord(int depth, bool inList) {
    const std::size_t at = rest.first++;
    std::string_view word = code[at].text;
    // ".map(|row| row.into())" converts each row.
    if (word.size() > 2 && word.starts_with('|') && word.ends_with('|')) {
      closureParameter = word.substr(1, word.size() - 2);
      return std::vector<Token>();
    }
    const std::string_view variable = variableOf(word);
    Literal value = std::vector<Token>();
    if (!variable.empty() && !isConversion(variable) && variables.isKnown(word)) {
      if (variable != closureParameter) value = valueOfName(at, depth);
      word.remove_prefix(word.find(variable) + variable.size());
    } else if (variable == closureParameter && !variable.empty()) {
      word.remove_prefix(variable.size());
    } else if (looksNumeric(word) || (inList && (isCells(word) || looksLikeMoves(word)))) {
      return std::vector{code[at]};
    }
    const bool hasOperator = holdsAny(word, "+ - / % ^ ~ ? | = \\") || word.ends_with('*') ||
                             isAmong(word, "! < > << >> &&") || word.starts_with('!');
    return !hasOperator && std::ranges::all_of(identifiersIn(word), isConversion) ? value
                                                                                  : Literal();
  }

  Literal valueOfName(std::size_t use, int depth) const {
    const auto assignment = variables.assignmentFor(use, call, target);
    if (!assignment) return {};
    LiteralReader reader{code, variables, call, assignment->value, assignment->target};
    const Literal literal = reader.readAll(depth + 1);
    return literal && !literal->empty() ? literal : Literal();
  }
};

}  // namespace

Literal literalOf(const SourceCode& code, const Variables& variables, Span argument, Span call) {
  const Literal literal = LiteralReader{code, variables, call, argument}.readAll(0);
  return literal && !literal->empty() ? literal : Literal();
}

}  // namespace pounce::input
