// The grammar of Snails games: requests of four numbers or two squares, in a list or on bare lines,
// which may be the movetext of PGN.
#pragma once

#include "input/token_stream.hpp"

namespace pounce::input {

inline constexpr std::string_view requestExample = R"(a request, such as "0 0 3 0" or a1a4)";

/// Builds a game word by word. A pair of squares is a complete request at once. Numbers are
/// collected until `endRequest`, so that a fifth number can be reported.
class GameBuilder {
 public:
  SnailsCase game;
  bool inString = false;  ///< Moves are being read from a string. Such strings may not nest.
  /// The first move number of the main line that does not follow from the one before.
  std::optional<Location> strayNumber;

  void add(std::string_view word, Location location);
  /// Adds a word, or each word of a string.
  void add(const Token& token);
  /// Ends the request in progress, if there is one. Throws if it is incomplete.
  void endRequest();
  /// How many numbers the request in progress has so far.
  int numbers() const { return count_; }

  /// The requests so far of the line that is being read: the main one, or a variation.
  std::vector<snails::Request>& line();
  void annotate(std::string_view text);
  void openVariation(Location bracket);
  void closeVariation();
  bool inVariation() const { return !open_.empty(); }

  /// Returns the game. Throws if a variation is still open or a move number lacks its move.
  SnailsCase finish();

 private:
  std::string_view withoutMoveNumber(std::string_view word, Location location);
  void endBareNumber();
  void number(int move, Location location);
  void addGlyphs(std::string_view marks);
  void push(const snails::Request& request, Location location);
  std::size_t lineIndex() const { return open_.empty() ? 0 : open_.back().first; }
  std::size_t ply() {
    return line().size() + (inVariation() ? game.variations[lineIndex() - 1].ply : 0);
  }

  std::array<int, 4> numbers_{};
  int count_ = 0;
  std::string square_;
  Location start_;
  std::optional<Location> moveNumber_;  ///< A move number whose request is not complete yet.
  bool hasBareNumbers_ = false;
  std::int64_t lastNumber_ = 0;
  std::size_t lastNumberPly_ = 0;
  std::size_t size_ = 0;  ///< Requests in the main line and all variations.
  std::vector<std::pair<std::size_t, Location>> open_;  ///< Variations, the innermost last.
};

/// A spreadsheet's header. For each column, its place in a request (fromRow 0, fromColumn 1,
/// toRow 2, toColumn 3), or nothing for a column of move numbers or answers.
using MoveHeader = std::vector<std::optional<int>>;

/// Reads `line` as a header, if it names the columns of a request. The line must already be joined
/// into one word by `folded`.
std::optional<MoveHeader> moveHeaderOf(std::string_view line, Location location);
void readHeadedLine(TokenStream& tokens, const MoveHeader& header, GameBuilder& builder);

/// Reads the bracketed list of requests that comes next.
void readMoveList(TokenStream& tokens, GameBuilder& builder);
/// Reads one line of moves that are not in a list. A result such as "1-0" ends the game and stops
/// the reading there. Returns whether there was a result.
bool readMoveLine(TokenStream& tokens, GameBuilder& builder);
/// Reads a string that holds lines of moves.
void readMoveString(const Token& string, GameBuilder& builder);

}  // namespace pounce::input
