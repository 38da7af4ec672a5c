// Step 5 of the reader: tokens to cases. The text is a run of statements (labels, values and bare
// lines), and the parser decides where one case ends and the next begins.
//
// A case's main value is its grid, moves or graph. Bare lines are rows or moves that are not in a
// list or a string.
#pragma once

#include "input/calls.hpp"
#include "input/labels.hpp"
#include "input/outline.hpp"

namespace pounce::input {

class Parser {
 public:
  Parser(Source source, Game game)
      : answersLoneFen_(source.awaitsEachFen), tokens_(std::move(source)), game_(game) {}

  /// The next case, which stays valid until the next call; null after the last.
  PartialCase* next();

  /// What begins a message about the case being read: "a.txt, case 2, ".
  std::string context() const;
  TokenStream& tokens() { return tokens_; }

 private:
  void chooseGrammar();
  void skipStatement(std::int64_t lastLine);
  /// Each of these reads one statement, or part of one, and returns whether the case has ended.
  bool readStatement();
  bool readLineEnd();
  bool readBracket();
  bool readTagPair();
  bool readLabel(const Label& label);
  bool readArgument(const Label& label);
  bool readWords();
  bool readJump();
  bool readBareLine();

  bool skipTrivia();
  bool skipHeaderRow();
  void skipTitle();
  void countLabel();
  bool startsNextCase();
  bool hasMain() const { return case_.has(mainKeyOf(game_)); }
  void refuseMovesAfterLoneFen();
  void checkFinished();

  /// What is known of the case being read, beside its values.
  struct State {
    bool named = false;                 ///< Its main value has a name.
    bool bare = false;                  ///< Its main value is bare lines.
    bool bareOpen = false;              ///< More such lines may follow.
    bool hasResult = false;             ///< A PGN result has ended the moves.
    bool barePosition = false;          ///< It began with a FEN that has no name.
    std::optional<Location> separator;  ///< The last ruled line, such as "-----".
    std::int64_t drawingLine = 0;       ///< The line of the drawing's last row.
    std::optional<Location> loneJump;
    bool endsWithLine = false;  ///< All its unnamed values are there.
    std::optional<MoveHeader> header;
    std::size_t labels = 0;
  };

  bool answersLoneFen_;
  TokenStream tokens_;
  Game game_;
  PartialCase case_;
  State state_;
  std::optional<CallParser> calls_;  ///< Takes over if the text is source code.
  std::uint64_t caseNumber_ = 0;
  int lineEnds_ = 2;  ///< Line ends since the last statement; two make a blank line.
  /// Bare lines may begin a case: it is the first, or it follows a game that ended with a result.
  bool bareAllowed_ = true;
  bool afterLoneFen_ = false;  ///< The last case was a FEN, answered before more had arrived.
  /// The last case was a maze object, and nothing after it was read.
  bool afterMazeObject_ = false;
  bool isPage_ = false;
  bool wantsAnswer_ = false;
  bool inExplanation_ = false;
  std::optional<Location> openTitle_;  ///< A title or name that no case has followed yet.
};

}  // namespace pounce::input
