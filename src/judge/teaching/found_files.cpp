#include "judge/teaching/found_files.hpp"

#include <fmt/format.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "process/interrupt.hpp"

namespace pounce::judge {
namespace {

namespace fs = std::filesystem;

/// Sets the file's `saved` time, and its `trouble` if it cannot be used.
void examine(FoundFile& file) {
  struct stat status {};
  if (stat(file.path.c_str(), &status) != 0) {
    file.trouble = fmt::format("it cannot be read: {}", std::strerror(errno));
    return;
  }
  file.saved = status.st_mtime;
  // Reading a pipe could wait for ever.
  if (!S_ISREG(status.st_mode)) file.trouble = "it is not a plain file";
  std::error_code error;
  if (!fs::is_symlink(file.path, error)) return;
  const fs::path target = fs::relative(file.path, file.root, error);
  if (target.empty() || *target.begin() == "..") file.trouble = "it is a link out of the folder";
}

}  // namespace

std::vector<FoundFile> filesIn(const fs::path& folder) {
  const auto foundAt = [&](const fs::path& path) {
    FoundFile file{.name = {}, .path = path, .root = folder};
    for (const fs::path& part : path.lexically_relative(folder))
      file.name /= decodeName(part.string());
    return file;
  };
  std::vector<FoundFile> found;
  std::vector<fs::path> unread{folder};
  while (!unread.empty()) {
    const fs::path next = std::move(unread.back());
    unread.pop_back();
    const std::size_t before = found.size() + unread.size();
    std::error_code error;
    fs::directory_iterator entry(next, error);
    for (; !error && entry != fs::directory_iterator(); entry.increment(error)) {
      std::error_code ignored;
      if (isPassedOver(entry->path().filename().string())) continue;
      if (fs::is_directory(entry->symlink_status(ignored))) {
        unread.push_back(entry->path());
      } else {
        examine(found.emplace_back(foundAt(entry->path())));
      }
    }
    if (error && next == folder) {
      throw InputError(
          fmt::format("cannot read {}: {}", printable(folder.string()), error.message()));
    }
    if (error) found.emplace_back(foundAt(next)).trouble = "it cannot be read: " + error.message();
    if (found.size() + unread.size() == before && next != folder) {
      found.emplace_back(foundAt(next)).isEmptyFolder = true;
    }
  }
  std::ranges::sort(found, {}, &FoundFile::name);
  return found;
}

std::vector<FoundFile> filesInArchive(FoundFile archive, const fs::path& workspace,
                                      Allowance& allowance) {
  // The count of entries grows with every archive that leaves a file, so the name is a new one.
  const fs::path folder = workspace / fmt::format("unpacked-{}", allowance.entries);
  try {
    if (archive.depth == mostArchiveDepth) {
      throw ResourceError(
          fmt::format("it passes the limit of {} archives within each other", mostArchiveDepth));
    }
    Allowance own = studentAllowance;
    fs::create_directory(folder);
    unpack(archive.path, folder, own);
    allowance.spend(own.bytes, own.entries);
  } catch (const process::Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    archive.trouble = fmt::format("it cannot be unpacked: {}", error.what());
    return {archive};
  }
  std::vector<FoundFile> files = filesIn(folder);
  for (FoundFile& file : files) {
    file.name = archive.name / file.name;
    file.depth = archive.depth + 1;
  }
  return files;
}

}  // namespace pounce::judge
