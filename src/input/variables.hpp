// Finds the value of a variable in source code, where that is certain without running the code.
//
// The value is certain if the variable's last mention before the call is a plain assignment in the
// call's own block, and no function defined in the text runs between the two. It is also certain if
// that assignment is the only mention in the whole text. A use as an argument of a judged call (see
// calls.hpp) does not count as a mention.
#pragma once

#include <map>
#include <set>

#include "input/source_code.hpp"

namespace pounce::input {

class Variables {
 public:
  /// `calls` are those of the judged function, in order, each from its name to its last bracket.
  Variables(const SourceCode& code, const std::vector<Span>& calls);

  /// Whether the word is, or begins with, a name that the code mentions.
  bool isKnown(std::string_view word) const;
  /// The expression assigned to the variable at token `use`, if its value in that `call` is
  /// certain. `use` is in an argument of the call, or in an expression that is assigned to the
  /// token `target`.
  struct Assignment {
    std::size_t target;
    Span value;
  };
  std::optional<Assignment> assignmentFor(std::size_t use, Span call,
                                          std::optional<std::size_t> target) const;

 private:
  void findAssignments(const Statement& statement);
  void findOwnCode();
  bool runsOwnCode(std::size_t from, Span call) const;

  const SourceCode& code_;
  std::map<std::string_view, std::vector<std::size_t>> mentions_;
  std::map<std::size_t, Span> assigned_;  ///< Each assigned value, by its variable's token.
  /// Mentions of the text's own functions, and of its pointers and references. Any of those could
  /// change a variable without naming it.
  std::set<std::size_t> ownCode_;
};

/// The variable with which a word begins: "self.grid" of "&self.grid.clone".
std::string_view variableOf(std::string_view word);

}  // namespace pounce::input
