// Step 4: tokens to cases. The text is a run of statements (labels, values, bare lines), and the
// scanner decides where one case ends and the next begins.
#pragma once

#include <optional>
#include <string>

#include "input/draft.hpp"
#include "input/labels.hpp"
#include "input/move_header.hpp"
#include "input/tokens.hpp"

namespace pounce::input {

class Scanner {
 public:
  Scanner(Source source, Subject subject) : tokens_(std::move(source)), subject_(subject) {}

  /// The next case, which has its subject's main key and stays valid until the next call; null
  /// after the last. Throws `Fault`.
  Draft* next();

  /// Of the case being read, from 1.
  std::uint64_t caseNumber() const { return caseNumber_; }

 private:
  /// Each of these reads one statement, or part of one, and returns whether the case has ended.
  bool readStatement();
  bool readLineEnd();
  bool readBracket();
  bool readLabel(const Label& label);
  bool readArgument(const Label& label);
  bool readWords();
  bool readJump();
  bool readBareLine();

  bool skipSurroundings();
  bool skipHeaderRow();
  void skipTitle();
  void countLabel();
  bool startsNextCase();
  bool hasMain() const { return draft_.has(mainKeyOf(subject_)); }
  void checkFinished();

  /// What is known of the case being read, beside its draft.
  struct Form {
    bool named = false;     ///< Its main value has a name.
    bool bare = false;      ///< Its main value is bare lines.
    bool bareOpen = false;  ///< More such lines may follow.
    std::optional<Place> loneJump;
    bool endsWithLine = false;  ///< All its unnamed values are there.
    std::optional<MoveHeader> header;
    std::size_t labels = 0;
  };

  Tokens tokens_;
  Subject subject_;
  Draft draft_;
  Form form_;
  std::uint64_t caseNumber_ = 0;
  int lineEnds_ = 2;  ///< Since the last statement; two or more make a blank line.
  bool wantsAnswer_ = false;
  bool inExplanation_ = false;
  std::optional<Place> openTitle_;  ///< A title or name that no case has followed yet.
};

}  // namespace pounce::input
