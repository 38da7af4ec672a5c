// What the trainer's games record. The files are scratch data in this machine's byte order: one
// `Sample` after another, in the order of play.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "snails/engine/value.hpp"

namespace pounce::snails {

struct Sample {
  Bitboard mover;  ///< The pieces of the side to move.
  Bitboard other;
  Bitboard cats;
  Bitboard rabbits;
  std::int32_t value;  ///< What the search made of it, for the mover.
  std::uint8_t pliesSinceCapture;
  std::uint8_t quiet = 0;         ///< 1 if there is no check and the best move is no capture.
  std::uint8_t continues = 0;     ///< 1 if the next sample follows from this one by the best move.
  std::uint8_t partnerMoves = 0;  ///< 1 if the mover is the weaker side of a sparring game.

  static Sample of(const Position& position, Value value);
  /// With Red as the mover.
  Setup setup() const { return {mover, other, cats, rabbits, Side::red, pliesSinceCapture}; }
};

void writeSamples(const std::filesystem::path& file, std::span<const Sample> samples);
/// Throws `InputError` for a file that holds anything but samples.
std::vector<Sample> readSamples(const std::filesystem::path& file);

}  // namespace pounce::snails
