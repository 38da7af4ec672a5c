// Source code in any of the judge's languages, divided into statements and blocks. It relies only
// on the marks that those languages share (brackets, semicolons and indentation), and not on any
// one grammar.
#pragma once

#include <deque>
#include <vector>

#include "input/token_stream.hpp"

namespace pounce::input {

/// The tokens from `first` up to but not including `end`.
struct Span {
  std::size_t first = 0;
  std::size_t end = 0;
  bool holds(std::size_t at) const { return first <= at && at < end; }
};

/// Identifies a run of straight-line code: statements with equal blocks run one after the other.
/// Where that is in doubt, the blocks differ.
struct Block {
  std::size_t braces = 0;
  std::size_t indentation = 0;
  friend bool operator==(Block, Block) = default;
};

/// A statement ends at a semicolon or a line end outside brackets. Any braces within it hold
/// statements of their own.
struct Statement {
  Span span;
  Block block;
  std::int64_t margin = 0;  ///< The column at which its line begins.
  std::size_t sign = 0;     ///< Where its first `=` outside brackets is; 0 if it has none.
  /// It has a loop or begins a function, so a part of it may run later or many times.
  bool repeats = false;
};

class SourceCode {
 public:
  /// Reads all the tokens, in the dialect of code.
  explicit SourceCode(TokenStream& tokens);

  std::size_t size() const { return tokens_.size(); }
  /// An index out of range on either side gives the end-of-input token.
  const Token& operator[](std::size_t at) const { return at < size() ? tokens_[at] : end_; }
  std::size_t pastNewlines(std::size_t at) const;
  /// The bracket that closes the one at `open`, or `size()` if none does.
  std::size_t closerOf(std::size_t open) const { return open < size() ? closers_[open] : size(); }
  /// The parts of a span between its commas outside brackets.
  std::vector<Span> partsOf(Span span) const;
  /// The innermost statement around a word or a string.
  const Statement& statementAt(std::size_t at) const { return statements_[owners_[at]]; }
  const std::vector<Statement>& statements() const { return statements_; }

 private:
  void matchBrackets();
  void findStatements();
  void findBlocks();

  std::deque<Token> tokens_;
  Token end_;
  std::vector<std::uint32_t> closers_;
  std::vector<std::uint32_t> owners_;
  std::vector<Statement> statements_;
};

/// The identifiers in a word: "self.grid.iter" has "self", "grid" and "iter".
std::vector<std::string_view> identifiersIn(std::string_view word);

}  // namespace pounce::input
