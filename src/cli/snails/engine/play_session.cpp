// The conversation of `snails play`.
#include "cli/snails/engine/play_session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <map>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/prompt.hpp"
#include "pounce/errors.hpp"
#include "pounce/notation.hpp"
#include "process/signal_message.hpp"
#include "report/engine/analysis.hpp"
#include "report/snails/board.hpp"
#include "report/snails/reasons.hpp"
#include "snails/uci/tokens.hpp"

namespace pounce::cli {
namespace {

constexpr std::string_view snailsPlayHelp =
    R"(Threaten the other snail so that no move can save it.
  C  cat     goes 1 to 3 cells along a row or column
  R  rabbit  goes 1 or 2 cells along a diagonal
  S  snail   goes 1 cell any way, and never captures
Red has the capitals. A cat or rabbit takes the first enemy in its way and stops there.

  a1a4, or 0 0 3 0  Move a piece: by squares, or by row and column
  moves             List the legal moves
  hint              Ask the engine
  undo              Take back your last move
  board, flip       Show the board, or turn it round
  save FILE         Save the game for "pounce snails play FILE"
  resign, quit      Leave
)";

snails::EngineOptions withSkill(snails::EngineOptions options, int skill) {
  options.skill = skill;
  return options;
}

/// Removes quotes and expands "~/", since people type a file's name as they would in a shell.
std::string typedPath(std::string_view text) {
  if (text.size() > 2 && (text[0] == '"' || text[0] == '\'') && text.back() == text[0]) {
    text = text.substr(1, text.size() - 2);
  }
  const char* home = std::getenv("HOME");
  if (home == nullptr || !text.starts_with("~/")) return std::string(text);
  return home + std::string(text.substr(1));
}

snails::Request typedRequest(const std::string& line) {
  // The board's own labels invite "a1 a4" and "(0,0) (3,0)".
  const std::vector<std::string_view> parts = splitAt(line, " \t,()[]\"");
  if (!parts.empty() && parseInteger(parts[0])) {
    return snails::Request::parse(fmt::format("{}", fmt::join(parts, " ")));
  }
  if (const auto request = snails::parseSquares(fmt::format("{}", fmt::join(parts, "")))) {
    return *request;
  }
  const std::string closest =
      closestTo(line, {"help", "moves", "hint", "undo", "board", "flip", "save", "resign", "quit"});
  throw InputError(fmt::format("{} is neither a move such as a1a4 nor a command; try \"{}\"",
                               quote(line), closest.empty() ? "help" : closest));
}

std::string movesText(const std::vector<snails::Move>& moves) {
  std::string text;
  for (const snails::Move move : moves) text.append(text.empty() ? "" : " ").append(toString(move));
  return text;
}

class SnailsPlay {
 public:
  SnailsPlay(GameSession session, const snails::EngineOptions& options)
      : session_(std::move(session)),
        opponent_(withSkill(options, session_.level.skill)),
        hintEngine_(options),
        flipped_(session_.humanSide == snails::Side::blue) {}

  void run() {
    // Check now that the engine can answer. At the perfect level it would otherwise give up only on
    // its own turn, after the person has thought about a move.
    if (!isOver() && isHumanTurn(game_.position())) opponent_.requireSafeReplies(game_);
    printLine(session_.humanSide ? fmt::format("You play {} against the engine at level {}.",
                                               nameOf(*session_.humanSide), session_.level.name)
                                 : "Two people play.");
    printLine("Type a move such as a1a4 or 0 0 3 0, or \"help\".");
    try {
      converse();
    } catch (const std::exception&) {
      print(unsavedMoves_);
      throw;
    }
    print(unsavedMoves_);
  }

 private:
  void converse() {
    advance();
    while (const std::optional<std::string> line = askLine(prompt())) {
      try {
        if (!execute(*line)) break;
      } catch (const InputError& error) {
        printLine(fmt::format("Sorry: {}.", error.what()));
      }
    }
  }

  bool isOver() const { return game_.outcome() != snails::Outcome::ongoing; }
  bool isHumanTurn(const snails::Position& position) const {
    return !session_.humanSide || session_.humanSide == position.toMove();
  }
  std::string prompt() const {
    return fmt::format("{}> ", isOver() ? "Game over" : nameOf(game_.position().toMove()));
  }
  void requireOngoing() const {
    if (isOver()) throw InputError("the game is over, but you can undo, save or quit");
  }

  void setSaved(bool saved) {
    const bool none = saved || game_.moves().empty();
    unsavedMoves_ = none ? "" : fmt::format("The moves were {}\n", movesText(game_.moves()));
    signalMessage_.set('\n' + unsavedMoves_);
  }

  /// Obeys one typed line. Returns false if the session should end.
  bool execute(const std::string& line) {
    snails::uci::Tokens words(line);
    const std::string word = snails::uci::lowerCase(words.next());
    if (word == "quit" || word == "exit" || word == "q") return false;
    if (word == "resign") {
      requireOngoing();
      printLine(fmt::format("{} resigns.", nameOf(game_.position().toMove())));
      return false;
    }
    if (word == "help" || word == "?") {
      print(snailsPlayHelp);
    } else if (word == "moves") {
      listMoves();
    } else if (word == "hint") {
      hint();
    } else if (word == "undo") {
      undo();
    } else if (word == "board" || word == "flip") {
      flipped_ ^= word == "flip";
      showBoard();
    } else if (word == "save") {
      save(words.empty() ? session_.path : typedPath(words.rest()));
    } else if (!word.empty()) {
      const snails::Request request = typedRequest(line);
      requireOngoing();
      if (submit(request)) advance();
    }
    return true;
  }

  bool submit(const snails::Request& request) {
    const snails::Ruling ruling = snails::Referee(game_.position()).submit(request);
    printLine((ruling.move ? "" : "Refused. ") +
              report::explainRuling(game_.position(), request, ruling));
    if (!ruling.move) return false;
    game_.play(*ruling.move);
    setSaved(false);
    return true;
  }

  /// Lets the engine answer, and shows how things then stand.
  void advance() {
    if (!isOver() && !isHumanTurn(game_.position())) {
      const snails::Analysis analysis = opponent_.search(game_, {.time = session_.level.time});
      submit(snails::Request::of(analysis.bestMove.value()));
    }
    showBoard();
  }

  void showBoard() const {
    const std::vector<snails::Move>& moves = game_.moves();
    const snails::Bitboard last =
        moves.empty() ? 0 : moves.back().from.bit() | moves.back().to.bit();
    printLine("\n" +
              report::drawBoard(game_.position(),
                                {.marked = last, .colour = useColour(), .flipped = flipped_}));
    if (isOver()) printLine(report::explainOutcome(game_.outcome()));
  }

  void listMoves() const {
    requireOngoing();
    const snails::Position& position = game_.position();
    std::map<int, std::vector<snails::Move>> byPiece;
    for (const snails::Move move : position.legalMoves()) byPiece[move.from.index].push_back(move);
    for (const auto& [index, moves] : byPiece) {
      const snails::Square from = moves.front().from;
      printLine(fmt::format("  {:<7}{}", nameOf(position.pieceAt(from)->kind), movesText(moves)));
    }
  }

  void hint() {
    requireOngoing();
    const snails::Analysis analysis = hintEngine_.analyse(
        game_, {.time = std::chrono::milliseconds(500)}, {.onProgress = showProgress});
    const snails::Variation& best = analysis.lines.at(0);
    printLine(fmt::format("Try {} ({}). The engine's view for {}: {}.", toString(best.moves[0]),
                          toString(snails::Request::of(best.moves[0])),
                          nameOf(game_.position().toMove()), report::scoreText(best.score)));
  }

  /// Goes back to just before the last move that a person made.
  void undo() {
    const std::vector<snails::Position>& positions = game_.positions();
    std::size_t kept = game_.moves().size();
    do {
      if (kept == 0) throw InputError("there is no move of yours to take back");
    } while (!isHumanTurn(positions[--kept]));
    printLine("Took back " + movesText({game_.moves().begin() + kept, game_.moves().end()}) + '.');
    while (game_.moves().size() > kept) game_.undo();
    setSaved(false);
    showBoard();
  }

  void save(const std::string& path) {
    if (path.empty()) throw InputError("name the file, as in \"save game.json\"");
    std::error_code ignored;
    if (std::filesystem::equivalent(path, session_.partlyRead, ignored)) {
      throw InputError("that file holds more than was read from it, so save under another name");
    }
    if (std::filesystem::is_regular_file(path, ignored) &&
        !std::filesystem::equivalent(path, session_.path, ignored)) {
      const std::string answer =
          askLine(fmt::format("Replace {}? (yes or no) ", printable(path))).value_or("no");
      if (!snails::uci::lowerCase(answer).starts_with('y')) return printLine("Not saved.");
    }
    try {
      saveGame(session_, path);
    } catch (const ResourceError& error) {
      return printLine(fmt::format("Not saved: {}.", error.what()));
    }
    session_.path = path;
    setSaved(true);
    printLine(fmt::format("Saved to {}.", printable(path)));
  }

  GameSession session_;
  snails::Game& game_ = session_.game;
  snails::Engine opponent_;
  snails::Engine hintEngine_;  ///< At full strength, whatever the level.
  bool flipped_;
  std::string unsavedMoves_;  ///< Printed on leaving, even by an error or a signal.
  process::SignalMessage signalMessage_;
};

}  // namespace

void playAtTerminal(GameSession session, const snails::EngineOptions& options) {
  SnailsPlay(std::move(session), options).run();
}

}  // namespace pounce::cli
