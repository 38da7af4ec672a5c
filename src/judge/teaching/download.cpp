#include "judge/teaching/download.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "judge/run/entries.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {
namespace {

std::vector<FoundFile> unpackDownload(const std::filesystem::path& archive,
                                      const std::filesystem::path& folder, Allowance& allowance) {
  const auto messageOf = [&](const std::exception& error) {
    return fmt::format("cannot unpack {}: {}", printable(archive.string()), error.what());
  };
  std::filesystem::create_directory(folder);
  try {
    unpack(archive, folder, allowance);
  } catch (const InputError& error) {
    throw InputError(messageOf(error));
  } catch (const ResourceError& error) {
    throw ResourceError(messageOf(error));
  }
  return filesIn(folder);
}

/// Whether these uploads only look like one Canvas student's, because their names share a prefix,
/// as "cs_101_2025_ann.py" and "cs_101_2025_bo.py" do. Canvas would have given each upload a
/// different number.
bool isCommonPrefix(const Problem& problem, std::span<const Upload> uploads) {
  std::vector<std::filesystem::path> files;
  std::size_t archives = 0;
  for (const Upload& upload : uploads) {
    const bool isWhole = upload.ownPath == upload.given.ownName && upload.file.trouble.empty();
    if (upload.given.isMoodle || upload.given.number != uploads[0].given.number) return false;
    if (isWhole) files.push_back(upload.file.path);
    if (isWhole && isArchive(upload.ownPath)) ++archives;
  }
  return archives + entriesAmong(problem, files).size() > 1;
}

}  // namespace

Download::Download(const Problem& problem, const std::filesystem::path& path,
                   const Language* fallback) {
  std::error_code ignored;
  const bool isFolder = std::filesystem::is_directory(path, ignored);
  if (!isFolder && !isArchive(path)) {
    solutions.push_back({{.name = path, .path = path}, false});
    return;
  }
  const std::filesystem::path& workspace = workspace_.emplace().path();
  Allowance allowance = downloadAllowance;
  std::vector<FoundFile> unsorted =
      isFolder ? filesIn(path) : unpackDownload(path, workspace / "download", allowance);

  // Two students may share a name, and two classes an id.
  std::map<std::pair<std::string, std::string>, std::vector<Upload>> byStudent;
  std::vector<FoundFile> plain;
  const auto sortOut = [&](bool readsNames) {
    while (!unsorted.empty()) {
      FoundFile file = std::move(unsorted.back());
      unsorted.pop_back();
      if (const std::optional<Upload> upload = uploadOf(file); upload && readsNames) {
        byStudent[{upload->given.student.name, upload->given.student.id}].push_back(*upload);
      } else if (file.isEmptyFolder) {
        continue;
      } else if (file.trouble.empty() && isArchive(file.name)) {
        std::ranges::move(filesInArchive(file, workspace, allowance), std::back_inserter(unsorted));
      } else {
        plain.push_back(std::move(file));
      }
    }
  };
  sortOut(true);
  if (byStudent.size() == 1 && isCommonPrefix(problem, byStudent.begin()->second)) {
    for (const Upload& upload : byStudent.begin()->second) unsorted.push_back(upload.file);
    byStudent.clear();
    sortOut(false);
  }
  for (auto& [key, uploads] : byStudent) students.push_back(std::move(uploads));
  std::ranges::sort(plain, {}, &FoundFile::name);
  solutions = solutionsAmong(problem, plain, fallback);
  for (FoundFile& file : plain) {
    const bool isSource = fallback != nullptr || findLanguage("", file.name) != nullptr;
    if (!isSource && file.trouble.empty() && !isHeader(file.name))
      skipped.push_back(std::move(file));
  }
}

}  // namespace pounce::judge
