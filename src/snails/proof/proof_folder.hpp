#pragma once

#include <array>
#include <mutex>

#include "snails/proof/claim.hpp"
#include "snails/proof/manifest.hpp"
#include "snails/proof/phase_file.hpp"

namespace pounce::snails::proof {

/// The phases that a manifest names, each opened when it is first needed. Safe from any number of
/// threads.
class ProofFolder {
 public:
  ProofFolder(std::filesystem::path folder, Manifest manifest)
      : folder_(std::move(folder)), manifest_(std::move(manifest)) {}

  const Position& start() const { return manifest_.start; }
  void openAll() const;
  /// It must not outlive this.
  Covers covers() const;

 private:
  /// Null if the manifest does not name it.
  const PhaseFile* find(Material material) const;

  std::filesystem::path folder_;
  Manifest manifest_;
  mutable std::mutex opening_;
  mutable std::array<std::unique_ptr<PhaseFile>, Material::idCount> files_;
};

}  // namespace pounce::snails::proof
