#pragma once

#include "snails/proof/manifest.hpp"
#include "snails/proof/phase_file.hpp"
#include "snails/proof/word_source.hpp"
#include "snails/retrograde/store/lazy_files.hpp"

namespace pounce::snails::proof {

/// The phases that a manifest names, each opened when it is first needed. Safe from any number of
/// threads.
class ProofFolder : public WordSource {
 public:
  ProofFolder(std::filesystem::path folder, Manifest manifest);

  const Position& start() const override { return manifest_.start; }
  std::optional<Slot> locate(const Oriented& position) const override;
  std::vector<Bitboard> unpack(const Slot& slot) const override;
  bool hasRows(Material material) const override;
  void checkFiles() const override;

 private:
  /// Returns null if the manifest does not name the phase.
  const PhaseFile* find(Material material) const;

  std::filesystem::path folder_;
  Manifest manifest_;
  mutable retrograde::LazyFiles<PhaseFile> files_;
};

}  // namespace pounce::snails::proof
