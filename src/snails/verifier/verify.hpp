// A second, plain reading of a proof, which shares only the rules of the game with its builder.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "pounce/budget.hpp"

namespace pounce::snails::verifier {

struct Verification {
  std::optional<std::string> fault{};  ///< Why the proof does not stand.
  std::uint64_t checked = 0;           ///< Covered positions, each with all its attacking moves.
  bool isComplete = false;             ///< Every one was asked for.
  std::string start{};                 ///< As FEN.
  bool isOfUsualStart = false;
  std::uint64_t checksum = 0;
};

/// Checks every checksum, the start, and so many covered positions; with no number, all of them.
/// Throws `ResourceError` and `Cancelled`.
Verification verifyProof(const std::filesystem::path& folder, std::optional<std::uint64_t> samples,
                         std::uint64_t seed, const Budget& budget);

}  // namespace pounce::snails::verifier
