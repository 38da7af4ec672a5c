// A person against perfect play.
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cctype>

#include "base/text.hpp"
#include "cli/maze/cases.hpp"
#include "cli/maze/commands.hpp"
#include "cli/maze/typed.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/prompt.hpp"
#include "pounce/errors.hpp"
#include "report/maze/drawing.hpp"
#include "report/maze/reasons.hpp"

namespace pounce::cli {
namespace {

constexpr std::string_view mazePlayHelp =
    "  up, down, left, right   move one cell; \"right 2\" or \"r2\" moves two\n"
    "  2,5                     move to row 2, column 5 (o marks where you can go)\n"
    "  stay, pass              stay put, where the rules allow it or you have no move\n"
    "  hint                    the best move, and who wins from here\n"
    "  undo, new               take back your last move, or start again\n"
    "  board, help, quit\n";

class MazeSession {
 public:
  MazeSession(const maze::Puzzle& puzzle, maze::Animal person, const Budget& budget)
      : game_(puzzle), player_(puzzle), person_(person), budget_(budget) {}

  void start() {
    game_ = maze::Game(puzzle());
    replyAndShow();
  }

  std::string prompt() const {
    return game_.result() ? "undo, new or quit> " : fmt::format("{}> ", nameOf(person_));
  }

  /// The text is in lower case.
  void obey(const std::string& text) {
    if (text == "help" || text == "?") return print(mazePlayHelp);
    if (text == "board" || text.empty()) return show();
    if (text == "undo") return undo();
    if (text == "new") return start();
    if (game_.result()) return printLine("The game is over.");
    if (text == "hint" || text == "h") return hint();
    const maze::Cell from = person_ == maze::Animal::cat ? game_.state().cat : game_.state().mouse;
    const std::optional<maze::Cell> to = parseMazeMove(text, from);
    if (!to) return printLine(quote(text) + " is no move or command; \"help\" lists them.");
    try {
      move(*to);
    } catch (const InputError& refusal) {
      return printLine(refusal.what());
    }
    replyAndShow();
  }

 private:
  const maze::Puzzle& puzzle() const { return game_.puzzle(); }

  void move(maze::Cell to) {
    const maze::State before = game_.state();
    game_.play(to);
    printLine(fmt::format("The {} {}.", nameOf(before.toMove),
                          report::describeMove(puzzle(), before, to)));
  }

  void replyAndShow() {
    if (!game_.result() && game_.state().toMove != person_) {
      move(player_.bestMove(game_.state(), budget_).value());
    }
    show();
  }

  void undo() {
    const int firstOwnTurn = puzzle().rules.first == person_ ? 1 : 2;
    if (game_.state().turnsPlayed < firstOwnTurn)
      return printLine("You have no move to take back.");
    game_.undo();
    if (game_.state().toMove != person_) game_.undo();
    show();
  }

  void hint() {
    const maze::State& state = game_.state();
    const maze::Cell best = player_.bestMove(state, budget_).value();
    print(mazeParagraph(fmt::format("Best: the {} {}. {}", nameOf(person_),
                                    report::describeMove(puzzle(), state, best),
                                    report::describeVerdict(player_.verdict(state, budget_)))));
  }

  void show() const {
    const maze::State& state = game_.state();
    print('\n' + report::drawState(puzzle(), state, useColour()) + '\n');
    if (const std::optional<maze::Line> result = game_.result()) return showResult(*result);
    printLine(report::describeState(puzzle(), state));
  }

  void showResult(const maze::Line& result) const {
    const bool personWins = (result.winner == maze::Winner::cat) == (person_ == maze::Animal::cat);
    const std::string_view yours = personWins ? " You win." : " You lose.";
    printLine(report::explainEnding(puzzle(), result)
                  .append(result.winner == maze::Winner::draw ? "" : yours));
  }

  maze::Game game_;
  maze::PerfectPlayer player_;
  maze::Animal person_;
  const Budget& budget_;
};

/// The grid has used up standard input, so the moves must come from the terminal itself.
void takeMovesFromTerminal() {
  if (isatty(STDIN_FILENO) != 0) return;
  const int terminal = open("/dev/tty", O_RDWR | O_CLOEXEC);
  const bool taken = terminal >= 0 && dup2(terminal, STDIN_FILENO) >= 0;
  if (terminal >= 0) close(terminal);
  if (taken) return;
  throw InputError(
      "the grid came on standard input, and there is no terminal to read your moves from; give "
      "the grid as a FILE, and the moves on standard input");
}

ExitCode runMazePlay(const Arguments& arguments) {
  const maze::Animal person = animalOf(arguments, "--side").value_or(maze::Animal::mouse);
  const Budget budget = budgetOf(arguments);
  const input::MazeCase maze = onlyMaze(arguments);
  if (arguments.text("FILE").value_or("-") == "-") takeMovesFromTerminal();

  MazeSession session(maze.puzzle, person, budget);
  print(fmt::format("{}You are the {}, against perfect play. Type:\n{}", mazeHeading(maze, 1),
                    nameOf(person), mazePlayHelp));
  session.start();
  while (std::optional<std::string> text = askLine(session.prompt())) {
    for (char& letter : *text) letter = static_cast<char>(std::tolower(letter & 0xff));
    if (text == "quit" || text == "q" || text == "exit") break;
    session.obey(*text);
  }
  return ExitCode::answered;
}

}  // namespace

Command mazePlayCommand() {
  return {.path = "maze play",
          .summary = "Play the mouse or the cat against perfect play",
          .details =
              "Type a direction and a length (\"right 2\") or a cell (\"2,5\"); \"hint\" gives the "
              "best move, and \"undo\" takes one back. If the grid comes on standard input, the "
              "moves are read from the terminal.",
          .example = R"(printf '####F\n#C...\nM....\n' | pounce maze play --mouse-jump 2)",
          .options =
              mazeOptions({{"--side", "mouse|cat", "The animal that you play (default: mouse)"}}),
          .run = runMazePlay};
}

}  // namespace pounce::cli
