#pragma once

#include <array>
#include <atomic>
#include <mutex>

#include "snails/proof/claim.hpp"
#include "snails/proof/manifest.hpp"
#include "snails/proof/phase_file.hpp"
#include "snails/proof/word_source.hpp"

namespace pounce::snails::proof {

/// The phases that a manifest names, each opened when it is first needed. Safe from any number of
/// threads.
class ProofFolder : public WordSource {
 public:
  ProofFolder(std::filesystem::path folder, Manifest manifest)
      : folder_(std::move(folder)), manifest_(std::move(manifest)) {}

  const Position& start() const override { return manifest_.start; }
  std::optional<Slot> locate(const Oriented& position) const override;
  std::vector<Bitboard> unpack(const Slot& slot) const override;
  bool hasRows(Material material) const override;
  void checkFiles() const override;
  /// For a few questions, since it keeps no chunk. It must not outlive this.
  Covers covers() const;

 private:
  /// Null if the manifest does not name it.
  const PhaseFile* find(Material material) const;

  std::filesystem::path folder_;
  Manifest manifest_;
  mutable std::mutex opening_;
  mutable std::array<std::unique_ptr<PhaseFile>, Material::idCount> files_;
  /// The same files, for readers that take no lock.
  mutable std::array<std::atomic<const PhaseFile*>, Material::idCount> opened_{};
};

}  // namespace pounce::snails::proof
