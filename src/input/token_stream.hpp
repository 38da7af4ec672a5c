// The lexer's tokens with a little lookahead, as the grammars want them.
#pragma once

#include <array>
#include <set>
#include <span>

#include "input/lexer.hpp"

namespace pounce::input {

/// Looking ahead may wait for input, so a grammar never looks past the end of a finished case.
class TokenStream {
 public:
  static constexpr std::size_t lookahead = 96;

  explicit TokenStream(Source source) : lexer(std::move(source)) {}
  /// Replays these tokens instead of reading a source.
  explicit TokenStream(std::span<const Token> tokens)
      : lexer(Source::ofText("")), replay_(tokens) {}

  /// Tokens from `lookahead` on all read as the end.
  [[gnu::always_inline]] const Token& peek(std::size_t ahead = 0) {
    return ahead < count_ ? ring_[(head_ + ahead) % ring_.size()] : readAhead(ahead);
  }
  /// The token stays valid for a few more calls.
  [[gnu::always_inline]] const Token& take() {
    const Token& token = peek();
    head_ = (head_ + 1) % ring_.size();
    --count_;
    return token;
  }
  bool takeIf(Kind kind) { return peek().is(kind) && take().is(kind); }
  void drop(std::size_t count) {
    for (; count > 0; --count) take();
  }
  bool hasLookedAhead() const { return count_ > 0; }

  void skipNewlines() {
    while (peek().is(Kind::newline)) take();
  }
  /// Skips a buffered run of these ASCII `bytes` without making tokens of them. It is only a
  /// shortcut, and may skip part of the run or none of it.
  void skipRun(std::string_view bytes);
  /// The first place from `ahead` on that holds no line end.
  std::size_t pastNewlines(std::size_t ahead) {
    while (peek(ahead).is(Kind::newline)) ++ahead;
    return ahead;
  }
  /// At the end of a line, forgets the quotes and brackets that prose since `start` left open.
  void endProse(Location start) {
    if (count_ == 1) lexer.forgetProse(start);
  }

  /// Takes an opening bracket.
  void enter();
  /// Takes the bracket that closes the last one entered, if it comes next. Throws if another
  /// closing bracket or the end of the input does.
  bool leave();
  /// In a list that has been entered, goes on to the next item, or leaves and returns false.
  bool nextItem(std::string_view wanted);
  std::size_t depth() const { return brackets_.size(); }

  /// What begins a message: the name of the file, if there is one, and a comma.
  std::string context() const;
  /// Passes a note to the source's `note` function, unless the same text has been noted before.
  void note(Location location, const std::string& text);

  Lexer lexer;

 private:
  const Token& readAhead(std::size_t ahead);

  std::span<const Token> replay_;
  std::size_t replayed_ = 0;
  std::set<std::string> noted_;
  std::array<Token, 128> ring_;
  std::size_t head_ = 0;
  std::size_t count_ = 0;
  std::vector<std::pair<char, Location>> brackets_;
};

/// The error of meeting `token` where `wanted` ("a row of the grid") should be.
ParseError unexpected(const Token& token, std::string_view wanted);

}  // namespace pounce::input
