// Step 5 for source code: each call of canMouseWin, playAnimalGame or catMouseGame is a case.
// Nothing is run. An argument is a literal, or a name that certainly stands for one.
#pragma once

#include <set>

#include "input/partial_case.hpp"
#include "input/variables.hpp"

namespace pounce::input {

/// Where source code names a judged function before a bracket. Comments and strings hold none.
struct FunctionUses {
  explicit FunctionUses(const SourceCode& code);

  std::vector<Span> calls;  ///< Each from the name to the closing bracket.
  /// The line on which the last signature ends, with or without a body below it; 0 if there is
  /// none.
  std::int64_t signatureLine = 0;
};

class CallParser {
 public:
  /// Reads all of the text. On a problem's page, a case that no call takes is an error.
  CallParser(TokenStream& tokens, Game game, bool isPage);

  /// Reads the next call, if there is one.
  void read(PartialCase& partial);

 private:
  void readCall(Span call, PartialCase& partial);
  std::vector<Token> literalAt(Span argument, Span call, std::string_view name);
  void checkUnusedValues();

  TokenStream& tokens_;
  Game game_;
  bool isPage_;
  SourceCode code_;
  std::vector<Span> calls_;
  Variables variables_;
  std::size_t callsRead_ = 0;
  std::set<Location> unused_;  ///< Parts of cases that no call has taken.
};

}  // namespace pounce::input
