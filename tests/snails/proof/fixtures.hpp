#pragma once

#include <filesystem>

#include "snails/proof/build.hpp"
#include "support/files.hpp"

namespace pounce::snails::proof {

/// A cat and a rabbit against a cat: small enough to prove at once, and with mates for both sides.
inline constexpr const char* smallStartFen = "7/3s3/3c3/7/7/7/CR1S3 w";

inline Position smallStart() { return Position::fromFen(smallStartFen); }
inline PlacementList smallList() { return PlacementList::complete(phasesOf(smallStart())); }

inline ProofResult buildSmall(const std::filesystem::path& folder,
                              const PlacementList& list = smallList(), const Budget& budget = {}) {
  return ProofBuild(folder, smallStart(), list, budget).run();
}

/// The proof of the small start, built once. Tests must not change it.
inline const std::filesystem::path& smallProof() {
  static const testing::ScratchFolder folder;
  static const ProofResult result = buildSmall(folder.path());
  return folder.path();
}

}  // namespace pounce::snails::proof
