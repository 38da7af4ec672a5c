// Games on disk.
#pragma once

#include <string>

#include "pounce/engine.hpp"
#include "pounce/snails.hpp"

namespace pounce::cli {

/// A game at the terminal, and who plays it.
struct GameSession {
  snails::Game game;
  /// The engine plays the other side. Nothing when two people play.
  std::optional<snails::Side> humanSide = snails::Side::red;
  snails::Level level = snails::defaultLevel;
  /// The file that this game was saved to, which a save may replace without asking. May be empty.
  std::string path;
  /// The file that the game came from, if loading dropped some of it. A save never replaces it.
  std::string partlyRead;

  /// "red", "blue" or "both": what people play. Throws `InputError`.
  void setSide(std::string_view side);
};

/// Reads a saved game, or any one game that `snails referee` reads. Throws `InputError`.
GameSession loadGame(const std::string& path);

/// Throws `ResourceError`, and then leaves any earlier file as it was.
void saveGame(const GameSession& session, const std::string& path);

}  // namespace pounce::cli
