#include "judge/run/tokens.hpp"

#include <algorithm>
#include <cctype>

namespace pounce::judge {
namespace {

bool isWordLetter(char letter) {
  const auto byte = static_cast<unsigned char>(letter);
  return std::isalnum(byte) != 0 || letter == '_' || letter == '$' || byte >= 0x80;
}

/// The length of the comment that opens `code`, or 0.
std::size_t commentLength(std::string_view code, std::string_view language) {
  const bool python = language == "python";
  if (code.starts_with(python ? "#" : "//")) return std::min(code.find('\n'), code.size());
  if (python || !code.starts_with("/*")) return 0;
  return std::min(code.find("*/", 2), code.size() - 2) + 2;
}

/// The quotes of the literal that opens `code`, if one does.
std::string_view openingQuotes(std::string_view code, std::string_view language) {
  const bool script = language == "javascript" || language == "typescript";
  if (code.starts_with(R"(""")") || (language == "python" && code.starts_with("'''"))) {
    return code.substr(0, 3);
  }
  // Outside Python, JavaScript and TypeScript, an apostrophe may also begin a Rust lifetime or
  // separate the digits of a number.
  const bool character = code.size() > 2 && (code[1] == '\\' || code[2] == '\'');
  const bool opens = code[0] == '"' || (code[0] == '`' && (script || language == "go")) ||
                     (code[0] == '\'' && (script || language == "python" || character));
  return code.substr(0, opens ? 1 : 0);
}

/// What follows the opening quotes, up to the closing ones. A short literal that is left open ends
/// with its line, so that one stray quote does not hide the rest of the file.
std::string_view literalIn(std::string_view code, std::string_view quotes) {
  const bool spansLines = quotes.size() == 3 || quotes == "`";
  std::size_t end = 0;
  while (end < code.size() && !code.substr(end).starts_with(quotes) &&
         (spansLines || code[end] != '\n')) {
    end += code[end] == '\\' ? 2 : 1;
  }
  return code.substr(0, end);
}

}  // namespace

bool Token::is(std::string_view choices) const {
  if (isLiteral() || text.empty()) return false;
  for (std::size_t at = choices.find(text); at != choices.npos; at = choices.find(text, at + 1)) {
    const std::size_t end = at + text.size();
    if ((at == 0 || choices[at - 1] == ' ') && (end == choices.size() || choices[end] == ' ')) {
      return true;
    }
  }
  return false;
}

Tokens::Tokens(std::string_view source, std::string_view language) {
  Token token{.startsLine = true};
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view code = source.substr(at);
    const std::size_t comment = commentLength(code, language);
    if (comment > 0 || std::isspace(static_cast<unsigned char>(code[0])) != 0) {
      token.startsLine |= code[0] == '\n';
      at += std::max<std::size_t>(comment, 1);
      continue;
    }
    token.atMargin = at == 0 || source[at - 1] == '\n';
    if (const std::string_view quotes = openingQuotes(code, language); !quotes.empty()) {
      token.kind = Token::Kind::literal;
      token.text = literalIn(code.substr(quotes.size()), quotes);
      at += quotes.size() + token.text.size();
      if (source.substr(at).starts_with(quotes)) at += quotes.size();
    } else {
      const std::size_t letters = std::ranges::find_if_not(code, isWordLetter) - code.begin();
      const bool pair = code.starts_with("::") || code.starts_with(":=") || code.starts_with("=>");
      token.kind = letters > 0 ? Token::Kind::word : Token::Kind::mark;
      token.text = code.substr(0, letters > 0 ? letters : pair ? 2 : 1);
      at += token.text.size();
    }
    if (token.is("}") && token.braces > 0) --token.braces;
    if (token.is(")") && token.parentheses > 0) --token.parentheses;
    tokens_.push_back(token);
    if (token.is("{")) ++token.braces;
    if (token.is("(")) ++token.parentheses;
    token.startsLine = false;
  }
}

const Token& Tokens::operator[](std::size_t index) const {
  static constexpr Token beyond{.startsLine = true};
  return index < tokens_.size() ? tokens_[index] : beyond;
}

}  // namespace pounce::judge
