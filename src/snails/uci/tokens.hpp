// A line of the protocol, read from the front. The engine and the match runner both use this.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "base/text.hpp"

namespace pounce::snails::uci {

/// The line must outlive it.
class Tokens {
 public:
  explicit Tokens(std::string_view line) : tokens_(splitWords(line)) {}

  bool empty() const { return next_ == tokens_.size(); }
  /// Both give an empty word at the end.
  std::string_view peek() const { return empty() ? std::string_view() : tokens_[next_]; }
  std::string_view next() { return empty() ? std::string_view() : tokens_[next_++]; }

  /// Consumes the next word if it is `word`, and says whether it did.
  bool take(std::string_view word) { return peek() == word && !next().empty(); }

  /// Consumes the words up to and including `keyword`, or all of them if it never comes. Returns
  /// those before it, joined by spaces.
  std::string upTo(std::string_view keyword) {
    std::string text;
    while (!empty() && !take(keyword)) text.append(text.empty() ? "" : " ").append(next());
    return text;
  }

  /// What is left, spaced as it was written.
  std::string_view rest() const {
    return empty() ? std::string_view() : std::string_view(peek().begin(), tokens_.back().end());
  }

 private:
  std::vector<std::string_view> tokens_;
  std::size_t next_ = 0;
};

/// The names of options are compared in lower case.
inline std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower)
    letter = letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
  return lower;
}

}  // namespace pounce::snails::uci
