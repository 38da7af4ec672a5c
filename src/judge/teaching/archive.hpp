// Unpacking archives that anybody may have made, by libarchive.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace pounce::judge {

/// What may be unpacked, and how much of it has been.
struct Allowance {
  std::uint64_t mostBytes;
  std::uint64_t mostEntries;
  std::uint64_t bytes = 0;
  std::uint64_t entries = 0;

  /// Throws `ResourceError` past either limit.
  void spend(std::uint64_t moreBytes, std::uint64_t moreEntries);
};

/// By its name: zip, 7z, rar, or tar with any of the usual compressions.
bool isArchive(const std::filesystem::path& file);

/// Whether a file or folder of this name should be skipped, as hidden or left behind by a tool.
bool isPassedOver(std::string_view name);

/// Writes the plain files, with their times, below `folder`. Links and devices are left out, and a
/// name loses its root and its ".." parts, so nothing can lead out of the folder. Throws
/// `InputError` if the archive is damaged or encrypted, and `ResourceError` past the allowance or
/// if a write fails. The messages do not name the archive.
void unpack(const std::filesystem::path& archive, const std::filesystem::path& folder,
            Allowance& allowance);

/// Returns a file's name as UTF-8. A name that is not valid UTF-8 is assumed to come from a zip
/// made on Windows.
std::string decodeName(std::string_view bytes);

}  // namespace pounce::judge
