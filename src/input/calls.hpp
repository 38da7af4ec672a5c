// Step 5 of the reader, for source code: each call of canMouseWin, playAnimalGame or catMouseGame
// (the judged functions) is a case. Nothing is run, so an argument must be a literal, or a variable
// whose value is certainly a literal.
#pragma once

#include <set>

#include "input/partial_case.hpp"
#include "input/variables.hpp"

namespace pounce::input {

/// The calls and signatures of the judged functions in source code, outside comments and strings.
struct FunctionUses {
  explicit FunctionUses(const SourceCode& code);

  std::vector<Span> calls;  ///< Each from the name to the closing bracket.
  /// The line on which the last signature ends, with or without a body below it; 0 if there is
  /// none.
  std::int64_t signatureLine = 0;
};

class CallParser {
 public:
  /// Reads all of the text. If the text is a problem's page (`isPage`), an example that is not
  /// passed to any call is an error.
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
  std::set<Location> unused_;  ///< Where case data stands that no call has used yet.
};

}  // namespace pounce::input
