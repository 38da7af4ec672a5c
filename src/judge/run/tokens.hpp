// A source file as words, literals and marks, without its comments. It is no parser: it takes any
// text, and a file with a syntax error still shows what its author meant to define.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

namespace pounce::judge {

struct Token {
  enum class Kind { word, literal, mark };

  Kind kind = Kind::mark;
  std::string_view text;  ///< For a literal, this leaves out the quotes.
  int braces = 0;         ///< How many braces are open around it.
  int parentheses = 0;
  bool startsLine = false;
  bool atMargin = false;  ///< It starts a line that is not indented.

  bool isWord() const { return kind == Kind::word; }
  bool isLiteral() const { return kind == Kind::literal; }
  /// Whether it is one of the words or marks of a list such as "class enum".
  bool is(std::string_view choices) const;
};

class Tokens {
 public:
  /// The tokens point into `source`. `language` is a language's key.
  Tokens(std::string_view source, std::string_view language);

  std::size_t size() const { return tokens_.size(); }
  /// An index out of range gives an empty mark that starts a line, so callers need no checks.
  const Token& operator[](std::size_t index) const;

 private:
  std::vector<Token> tokens_;
};

}  // namespace pounce::judge
