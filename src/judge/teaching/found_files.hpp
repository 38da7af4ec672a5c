// The files in a folder or an archive, and in the archives inside it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "judge/teaching/archive.hpp"

namespace pounce::judge {

inline constexpr Allowance downloadAllowance{.mostBytes = std::uint64_t{2} << 30,
                                             .mostEntries = 200'000};
/// For all the archives of one student, and for any other archive inside a download.
inline constexpr Allowance studentAllowance{.mostBytes = std::uint64_t{256} << 20,
                                            .mostEntries = 20'000};
/// How deeply archives may nest inside the download.
inline constexpr int mostArchiveDepth = 4;

struct FoundFile {
  std::filesystem::path name;    ///< Within the download, with each archive as a folder. In UTF-8.
  std::filesystem::path path;    ///< Where it is now.
  std::filesystem::path root{};  ///< The folder that was listed or unpacked to find it.
  std::int64_t saved = 0;        ///< In seconds.
  int depth = 0;                 ///< How many archives inside the download hold it.
  std::string trouble{};       ///< Why it cannot be read, as a clause. If set, it may be a folder.
  bool isEmptyFolder = false;  ///< It is listed because it may be a student's only trace.
};

/// Lists the files by name, except those for which `isPassedOver` holds. A link is followed only to
/// a file within the folder. Throws `InputError` if the folder itself cannot be read.
std::vector<FoundFile> filesIn(const std::filesystem::path& folder);

/// Unpacks the archive into a new folder below `workspace`. On failure it leaves nothing there,
/// spends no allowance, and returns just the archive, with `trouble` set.
std::vector<FoundFile> filesInArchive(FoundFile archive, const std::filesystem::path& workspace,
                                      Allowance& allowance);

}  // namespace pounce::judge
