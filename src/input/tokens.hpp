// The lexer's tokens with a little lookahead, as the grammars want them.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "input/lexer.hpp"

namespace pounce::input {

/// Looking ahead may wait for input, so a grammar never looks past the end of a finished case.
class Tokens {
 public:
  static constexpr std::size_t lookahead = 96;

  explicit Tokens(Source source) : lexer_(std::move(source)) {}

  /// Tokens from `lookahead` on all read as the end.
  const Token& peek(std::size_t ahead = 0) {
    return ahead < count_ ? ring_[(head_ + ahead) % ring_.size()] : readAhead(ahead);
  }
  /// The token stays valid for a few more calls.
  const Token& take() {
    const Token& token = peek();
    head_ = (head_ + 1) % ring_.size();
    --count_;
    return token;
  }
  bool takeIf(Token::Kind kind) {
    const bool found = peek().is(kind);
    if (found) take();
    return found;
  }
  void drop(std::size_t count) {
    for (; count > 0; --count) take();
  }

  void skipNewlines() {
    while (peek().is(Token::Kind::newline)) take();
  }
  /// Where their meaning does not matter, passes quickly over some of a run of these ASCII `bytes`.
  void skipRun(std::string_view bytes);
  /// The first place from `ahead` on that holds no line end.
  std::size_t pastNewlines(std::size_t ahead);
  /// At the end of a line, forgets the quotes and brackets that prose since `start` left open.
  void endProse(Place start) {
    if (count_ == 1) lexer_.forgetProse(start);
  }

  /// Takes an opening bracket.
  void enter();
  /// Takes the bracket that closes the last one entered, if it comes next. Throws if another
  /// closing bracket or the end of the input does.
  bool leave();
  int depth() const { return depth_; }

  Cursor& cursor() { return lexer_.cursor(); }

 private:
  struct Bracket {
    char symbol;
    Place place;
  };

  const Token& readAhead(std::size_t ahead);

  Lexer lexer_;
  std::array<Token, 128> ring_;
  std::size_t head_ = 0;
  std::size_t count_ = 0;
  std::array<Bracket, maxNesting> brackets_{};
  int depth_ = 0;
};

/// The fault of meeting `token` where `wanted` ("a row of the grid") should be.
Fault unexpected(const Token& token, std::string_view wanted);

}  // namespace pounce::input
