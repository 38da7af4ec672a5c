// The games that questions are about.
#pragma once

#include "input/reader.hpp"
#include "pounce/snails.hpp"
#include "server/question.hpp"

namespace pounce::server {

/// `from`, or else the usual start.
snails::Position startOf(const Question& question);

/// How far `moves` lead from that start.
struct Replay {
  snails::Game game;
  std::vector<snails::Request> requests;
  /// One for each move of the game, and one more if the referee refused a request. The requests
  /// after that one are left unasked.
  std::vector<snails::Ruling> rulings;
};
Replay replayOf(const Question& question);

/// The same, where a refused request throws `InputError`.
snails::Game gameOf(const Question& question);

/// `puzzle`, which is one case of the command line's JSON Lines.
input::MazeCase mazeCaseOf(const Question& question);

}  // namespace pounce::server
