// Games of Snails as the judge builds and edits them.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "judge/call.hpp"
#include "pounce/snails.hpp"

namespace pounce::judge {

inline constexpr std::size_t mostRequests = 200;

using Requests = std::vector<snails::Request>;
/// A sequence of legal moves from the starting position.
using Plies = std::vector<snails::Move>;

struct NamedGame {
  std::string name;
  Requests requests;
};

/// A request with its consequences.
struct Transition {
  Transition(const snails::Position& position, const snails::Request& asked);

  snails::Position before;
  snails::Request request;
  snails::Ruling ruling;
  snails::Position after;

  snails::Square from() const { return snails::Square::at(request.fromRow, request.fromColumn); }
  snails::Square target() const { return snails::Square::at(request.toRow, request.toColumn); }
  int rows() const { return request.toRow - request.fromRow; }
  int columns() const { return request.toColumn - request.fromColumn; }
};

Call callOf(const Requests& requests);
Requests requestsOf(const Call& call);
Requests requestsOf(const Plies& plies);
/// The moves that result from the valid requests.
Plies pliesOf(const Requests& requests);
snails::Position positionAfter(const Plies& plies);

/// Requests that send each of the mover's pieces to every cell, and steps from the other cells.
Requests requestsToTry(const snails::Position& position);

/// Adds random moves, fewer than `count` if the game ends.
void playOn(Plies& plies, int count, Random& random);

/// Takes out one move, and has the same piece's next move start where this one did. The result
/// may not be legal.
void dropMove(Plies& plies, std::size_t index);

/// Three legal games like this one: its left-to-right mirror, and two with the colours swapped.
std::array<Plies, 3> reflections(const Plies& plies, Random& random);

/// Returns a legal game that differs by a small random change.
Plies mutated(Plies plies, Random& random);

}  // namespace pounce::judge
