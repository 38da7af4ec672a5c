// The game of Snails that a request is about.
#pragma once

#include <vector>

#include "api/request_body.hpp"
#include "pounce/snails.hpp"

namespace pounce::api {

/// The keys that describe a game, followed by a route's `own`. They include all keys of a saved
/// game, so that a client can send one unchanged.
std::vector<std::string> gameKeys(const std::vector<std::string>& own = {});

/// Calls `visit` with each case of `text`, whose `from` is always set.
void forEachPastedGame(const RequestBody& body,
                       const std::function<void(const input::SnailsCase&)>& visit);

/// The position in the field `from`, or else the usual start.
snails::Position startOf(const RequestBody& body);

/// The game that the request's `moves`, or the one case of its `text`, plays from that start.
struct Replay {
  snails::Game game;
  std::vector<snails::Request> requests;
  /// One for each move of the game, and one more if the referee refused a request. Any requests
  /// after a refused one are not submitted.
  std::vector<snails::Ruling> rulings;
};
Replay replayOf(const RequestBody& body);

/// The game of `replayOf`, except that a refused request throws `InputError`.
snails::Game gameOf(const RequestBody& body);

}  // namespace pounce::api
