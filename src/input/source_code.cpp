#include "input/source_code.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "input/words.hpp"

namespace pounce::input {

std::vector<std::string_view> identifiersIn(std::string_view word) {
  return splitAt(word, "!#%&*+-./:<=>?@\\^|~'");
}

SourceCode::SourceCode(TokenStream& tokens) {
  constexpr std::size_t mostTokens = 4 * maxRequests;
  tokens.lexer.dialect = Dialect::code;
  for (; !tokens.peek().is(Kind::end); tokens_.push_back(tokens.take())) {
    if (size() < mostTokens) continue;
    throw LimitError(tokens.peek().location, "the code passes the limit of {} words and marks",
                     grouped(mostTokens));
  }
  end_ = tokens.peek();
  matchBrackets();
  findStatements();
  findBlocks();
}

std::size_t SourceCode::pastNewlines(std::size_t at) const {
  while ((*this)[at].is(Kind::newline)) ++at;
  return at;
}

std::vector<Span> SourceCode::partsOf(Span span) const {
  std::vector<Span> parts{span};
  for (std::size_t at = span.first; at < span.end; ++at) {
    if (tokens_[at].is(Kind::open)) at = closerOf(at);
    if (at >= span.end || !tokens_[at].is(Kind::comma)) continue;
    parts.back().end = at;
    parts.push_back({at + 1, span.end});
  }
  return parts;
}

void SourceCode::matchBrackets() {
  closers_.assign(size(), static_cast<std::uint32_t>(size()));
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < size(); ++at) {
    const Token& token = tokens_[at];
    if (token.is(Kind::open)) open.push_back(at);
    if (!token.is(Kind::close)) continue;
    const char opener = token.symbol == ')' ? '(' : token.symbol == ']' ? '[' : '{';
    // A closing brace discards any brackets still open inside it, so misread code does no harm
    // beyond its own block.
    while (opener == '{' && !open.empty() && tokens_[open.back()].symbol != opener) open.pop_back();
    if (open.empty() || tokens_[open.back()].symbol != opener) continue;
    closers_[open.back()] = static_cast<std::uint32_t>(at);
    open.pop_back();
  }
}

void SourceCode::findStatements() {
  /// The text in one pair of braces, or outside all.
  struct Level {
    Span span;
    std::optional<std::size_t> statement{};
    std::size_t bracketsEnd = 0;  ///< Up to here, round or square brackets are open.
  };
  std::vector<Level> levels{{{0, size()}}};
  owners_.resize(size());
  std::int64_t margin = (*this)[0].location.column;
  for (std::size_t at = 0; at < size(); ++at) {
    const Token& token = tokens_[at];
    if (token.is(Kind::newline)) margin = (*this)[at + 1].location.column;
    if (at == levels.back().span.end) levels.pop_back();
    Level& level = levels.back();
    const bool outside = at >= level.bracketsEnd;
    if (outside && (token.is(Kind::newline) || token.symbol == ';')) {
      level.statement.reset();
      continue;
    }
    if (!level.statement) {
      level.statement = statements_.size();
      statements_.push_back({.span = {at, at}, .block = {level.span.first}, .margin = margin});
    }
    owners_[at] = static_cast<std::uint32_t>(*level.statement);
    Statement& statement = statements_[*level.statement];
    statement.span.end = at + 1;
    if (outside && token.symbol == '=' && statement.sign == 0) statement.sign = at;
    if (token.is(Kind::word) && isAmong(token.text, "for foreach while until def fun lambda => ->"))
      statement.repeats = true;
    if (token.symbol == '{') {
      levels.push_back({{at + 1, closerOf(at)}});
    } else if (token.is(Kind::open) && outside && closerOf(at) < size()) {
      level.bracketsEnd = closerOf(at);
    }
  }
}

void SourceCode::findBlocks() {
  struct Indented {
    std::int64_t margin;
    std::size_t number;
  };
  std::vector<Indented> open;
  std::size_t count = 0;
  // The line of the last branch that neither braces nor indentation show, such as `case 1:`.
  std::int64_t branchLine = 0;
  bool isGuarded = false;
  for (Statement& statement : statements_) {
    const auto [first, end] = statement.span;
    const std::int64_t line = tokens_[first].location.line;
    while (!open.empty() && open.back().margin > statement.margin) open.pop_back();
    if (open.empty() || open.back().margin < statement.margin) {
      open.push_back({statement.margin, ++count});
    } else if (branchLine != 0) {
      open.back().number = ++count;
    }
    if (line > branchLine) branchLine = 0;
    // A statement that depends on the line above it, as after `if (easy)`, is a block by itself.
    statement.block.indentation = isGuarded ? ++count : open.back().number;

    const Token& last = tokens_[end - 1];
    bool branches = tokens_[first].text == "#if";
    bool hasCondition = false;
    for (std::size_t at = first; at < end; ++at) {
      const Token& token = tokens_[at];
      if (token.is(Kind::open) && closerOf(at) < end) at = closerOf(at);
      hasCondition = hasCondition || (token.is(Kind::word) && isAmong(token.text, "if for while"));
      // A colon before an assignment's `=` gives a type. Elsewhere it ends `case 1` or `if easy`.
      const bool givesType = at < statement.sign && at <= first + 3 && !hasCondition &&
                             !isAmong(tokens_[first].text, "else elif case default try except");
      branches = branches || (token.symbol == ':' && !givesType);
    }
    if (branches) branchLine = last.location.line;
    const bool isHeader = hasCondition && last.symbol == ')' && !branches && statement.sign == 0;
    isGuarded = (*this)[end].is(Kind::newline) && (*this)[pastNewlines(end)].symbol != '{' &&
                (isHeader || last.symbol == '=' || isAmong(last.text, "else => ->"));
  }
}

}  // namespace pounce::input
