#pragma once

#include <cstdint>

#include "pounce/snails.hpp"

namespace pounce::snails::match {

inline constexpr std::size_t openingPlies = 6;

/// The random moves of one engine in one game. Games with the same seed and side, and with
/// different numbers, get different sequences of moves for as long as there are any.
class RandomMoves {
 public:
  RandomMoves(std::uint64_t seed, Side side, int number)
      : seed_(seed), path_(static_cast<std::uint64_t>(side)), digits_(number) {}

  /// The position must have a legal move.
  Move next(const Position& position);

 private:
  std::uint64_t seed_;
  std::uint64_t path_;    ///< A hash of the choices so far, which shuffles the next moves.
  std::uint64_t digits_;  ///< What is left of the number. Each choice is one digit of it.
};

/// The unfinished game of random plies with which both games of a pair begin. Level starts are
/// mostly drawn, so every second one begins with a random rabbit taken off. Users keep seeds, so
/// the openings must never change.
Game openingOf(std::uint64_t seed, int pair);

}  // namespace pounce::snails::match
