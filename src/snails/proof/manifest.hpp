// The file that makes a folder of phases a proof. It is written last, and only for a draw.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "snails/proof/terms.hpp"

namespace pounce::snails::proof {

struct Manifest {
  struct Entry {
    Material material;
    std::uint64_t checksum;
  };

  static std::filesystem::path pathIn(const std::filesystem::path& folder) {
    return folder / "proof.txt";
  }
  /// Throws `DamagedFileError` and `ResourceError`.
  static Manifest read(const std::filesystem::path& folder);

  /// This identifies the whole proof, since it covers each phase's checksum.
  std::uint64_t checksum() const;
  std::string text() const;

  Position start;
  std::vector<Entry> phases{};
};

}  // namespace pounce::snails::proof
