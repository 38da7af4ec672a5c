// What a name in source code stands for, where that is certain without running the code.
//
// A name counts if its last mention above is a plain assignment in the call's own block, and none
// of the text's own functions runs between the two. It also counts if that assignment is its only
// mention in the whole text. To be an argument of a judged call is no mention.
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
  /// The expression that was assigned to the name at `use`, if the name counts in that `call`. The
  /// use is an argument, or a part of such an expression, which was assigned to `target`.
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
  std::map<std::size_t, Span> assigned_;  ///< By the place of each plain assignment's name.
  /// Mentions of the text's own functions, and of its pointers and references. Any of those could
  /// change a variable without naming it.
  std::set<std::size_t> ownCode_;
};

/// The variable with which a word begins: "self.grid" of "&self.grid.clone".
std::string_view variableOf(std::string_view word);

}  // namespace pounce::input
