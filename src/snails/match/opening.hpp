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
  std::uint64_t path_;  ///< A hash of the choices so far, which shuffles the next moves.
  /// The unused part of the game's number. Each choice takes one digit of it, in the base of the
  /// number of legal moves.
  std::uint64_t digits_;
};

/// The unfinished game of random plies with which both games of a pair begin. Games from an even
/// start are mostly drawn, so every second opening begins with a random rabbit taken off. Users
/// keep seeds, so the openings must never change.
Game openingOf(std::uint64_t seed, int pair);

}  // namespace pounce::snails::match
