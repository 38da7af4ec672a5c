// What self-play records. The files are scratch data in this machine's byte order: one `Sample`
// after another, in the order of play.
#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <vector>

#include "pounce/snails.hpp"

namespace pounce::snails {

struct Sample {
  Bitboard mover;  ///< The pieces of the side to move.
  Bitboard other;
  Bitboard cats;
  Bitboard rabbits;
  std::int32_t value;       ///< The search's score for the mover.
  std::uint16_t quiet;      ///< 1 if there is no check and the best move is no capture.
  std::uint16_t continues;  ///< 1 if the next sample follows from this one by the best move.

  /// Returns the position with the mover's pieces as Red's.
  Setup setup() const { return {mover, other, cats, rabbits}; }
};

void writeSamples(const std::filesystem::path& file, std::span<const Sample> samples);
/// Throws `InputError` for a file that holds anything but samples.
std::vector<Sample> readSamples(const std::filesystem::path& file);

}  // namespace pounce::snails
