// People's text in, checked cases out. Cases are read one at a time, in constant memory.
//
// Every `next()` throws `TextError`, or `ResourceError` past a limit, with the line, the column
// and the cause. Input that holds no case at all is an error too.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pounce/errors.hpp"
#include "pounce/graph.hpp"
#include "pounce/maze.hpp"
#include "pounce/snails.hpp"

namespace pounce::input {

/// `what()` has the place, the cause and advice about options, as suits the command line. Other
/// front ends can leave out the advice, and also the place if their users never saw the text.
class TextError : public InputError {
 public:
  TextError(const std::string& place, const std::string& cause, const std::string& optionAdvice)
      : InputError(place + cause + optionAdvice),
        causeStart_(place.size()),
        causeEnd_(place.size() + cause.size()) {}

  std::string placeAndCause() const { return {what(), causeEnd_}; }
  std::string cause() const { return placeAndCause().substr(causeStart_); }

 private:
  std::size_t causeStart_;
  std::size_t causeEnd_;
};

/// Bytes in any of the encodings that people save.
struct Source {
  /// For messages; may be empty.
  std::string name;
  /// Fills up to `size` bytes and returns how many, which is 0 only at the end.
  std::function<std::size_t(char* buffer, std::size_t size)> read;
  /// Is told of anything skipped or assumed that could change an answer, once for each message.
  std::function<void(const std::string& text)> note{};
  /// The writer may be waiting for the answer to a FEN, so a FEN's case ends with its line.
  bool awaitsEachFen = false;

  static Source ofText(std::string text);
  /// "-" is standard input. Throws `InputError` if the file cannot be opened.
  static Source ofFile(const std::string& path);

  /// Waits for the first bytes or for the end. Later reads still get those bytes.
  bool isEmpty();
};

/// A game, or just a position if it has no requests. Its main line is line 0, and `variations[i]`
/// is line i + 1. A `ply` counts moves from the start of the game, including those of parent lines.
struct SnailsCase {
  struct Variation {
    std::size_t parent;
    std::size_t ply;  ///< How many moves it shares with its parent line.
    std::vector<snails::Request> requests{};
  };
  struct Comment {
    std::size_t line;
    std::size_t ply;  ///< How many moves come before it.
    std::string text;
    bool leadsMove = false;  ///< It stands between a move's number and the move.
  };
  struct Tag {
    std::string name;
    std::string value;
  };

  std::vector<snails::Request> requests;
  std::optional<snails::Position> from;  ///< The case's own start.
  std::vector<Variation> variations;
  std::vector<Comment> comments;
  std::vector<Comment> glyphs;  ///< Judgements of the move before them: "!?", "$14".
  std::vector<Tag> tags;
  std::optional<std::string> result;  ///< The mark that ends PGN's moves.
  std::optional<int> firstNumber;     ///< As written before the first move.
  /// It is a saved game or PGN. Its moves were really played, so a refused one means damage.
  bool isRecord = false;
};

class Parser;

class SnailsReader {
 public:
  explicit SnailsReader(Source source);
  ~SnailsReader();
  std::optional<SnailsCase> next();

 private:
  std::unique_ptr<Parser> parser_;
};

/// What a case or a command line says about a maze, beside the grid.
struct MazeSettings {
  std::optional<int> catJump{};
  std::optional<int> mouseJump{};
  std::optional<maze::Preset> preset{};
  std::optional<maze::Animal> first{};
  std::optional<bool> stay{};
  std::optional<bool> stickyWalls{};
  std::optional<std::optional<int>> turnLimit{};  ///< The inner one is empty for "no limit".
  std::optional<maze::AtLimit> atLimit{};
  std::optional<maze::Cell> mouse{};
  std::optional<maze::Cell> cat{};
  std::optional<maze::Cell> food{};
};

struct MazeCase {
  maze::Puzzle puzzle;
  maze::Preset preset = maze::Preset::classic;
  /// What the text and the overrides said together; the rest of `puzzle` is defaults.
  MazeSettings given{};
  bool isBareGrid = false;  ///< Its text gives no jump, preset or switch.

  /// The case has neither jumps nor a preset, so it may have been meant for the other set of rules.
  bool isAllDefaults() const { return !given.preset && !given.catJump && !given.mouseJump; }
};

class MazeReader {
 public:
  /// `overrides` win over what the text says. `forBareGrids` is used instead for a grid that comes
  /// with no jumps or rules. Apart from its jumps, it is also used for a case that has neither
  /// rules nor food, since classic rules need food.
  explicit MazeReader(Source source, const MazeSettings& overrides = {},
                      const std::optional<MazeSettings>& forBareGrids = {});
  ~MazeReader();
  std::optional<MazeCase> next();

 private:
  std::unique_ptr<Parser> parser_;
  MazeSettings overrides_;
  MazeSettings forBareGrids_;
};

/// Nodes, by their names or numbers, that win over what the text says.
struct GraphStarts {
  std::optional<std::string> mouse{};
  std::optional<std::string> cat{};
  std::vector<std::string> exits{};
};

class GraphReader {
 public:
  explicit GraphReader(Source source, GraphStarts overrides = {});
  ~GraphReader();
  std::optional<graph::NamedPuzzle> next();

 private:
  std::unique_ptr<Parser> parser_;
  GraphStarts overrides_;
};

/// The terrain of a Moving AI map, on which nobody stands yet; nothing if the text is no map.
std::optional<maze::Grid> readBareMap(Source source);

}  // namespace pounce::input
