// The grammar of Snails games: requests of four numbers or two squares, in a list or on bare lines,
// which may be the movetext of PGN.
#pragma once

#include "input/token_stream.hpp"

namespace pounce::input {

inline constexpr std::string_view requestExample = R"(a request, such as "0 0 3 0" or a1a4)";

/// Squares end a request by themselves. Numbers pile up until `endRequest`, so a fifth is noticed.
class GameBuilder {
 public:
  SnailsCase game;
  bool inString = false;  ///< Its movetext is in a string, which may hold no other.
  /// The first move number of the main line that does not follow from the one before.
  std::optional<Location> strayNumber;

  void add(std::string_view word, Location location);
  /// A word, or each word of a string.
  void add(const Token& token);
  /// Ends the request that is begun, if any, which must be whole.
  void endRequest();
  /// How many the begun request has.
  int numbers() const { return count_; }

  /// The requests so far of the line that is being read: the main one, or a variation.
  std::vector<snails::Request>& line();
  void annotate(std::string_view text);
  void openVariation(Location bracket);
  void closeVariation();
  bool inVariation() const { return !open_.empty(); }

  /// Hands over the game, in which nothing may be left open.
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
  std::optional<Location> moveNumber_;  ///< Set until its request is whole.
  bool hasBareNumbers_ = false;
  std::int64_t lastNumber_ = 0;
  std::size_t lastNumberPly_ = 0;
  std::size_t size_ = 0;                                ///< Requests in all lines.
  std::vector<std::pair<std::size_t, Location>> open_;  ///< Variations, the innermost last.
};

/// A spreadsheet's header. For each column, its place in a request (fromRow 0, fromColumn 1,
/// toRow 2, toColumn 3), or nothing for a column of move numbers or answers.
using MoveHeader = std::vector<std::optional<int>>;

/// The columns of a `line` that is folded into one word, if it names those of a request.
std::optional<MoveHeader> moveHeaderOf(std::string_view line, Location location);
void readHeadedLine(TokenStream& tokens, const MoveHeader& header, GameBuilder& builder);

/// A bracketed list of requests, which comes next.
void readMoveList(TokenStream& tokens, GameBuilder& builder);
/// One bare line, or its part up to a result, which ends the game. Returns whether one did.
bool readMoveLine(TokenStream& tokens, GameBuilder& builder);
/// A string that holds such lines.
void readMoveString(const Token& string, GameBuilder& builder);

}  // namespace pounce::input
