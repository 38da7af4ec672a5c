#include "judge/teaching/download.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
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
  while (!unsorted.empty()) {
    FoundFile file = std::move(unsorted.back());
    unsorted.pop_back();
    if (std::optional<Upload> upload = uploadOf(file)) {
      const Student& student = upload->given.student;
      std::vector<Upload>& uploads = byStudent[{student.name, student.id}];
      uploads.push_back(std::move(*upload));
    } else if (file.trouble.empty() && isArchive(file.name)) {
      std::ranges::move(filesInArchive(file, workspace, allowance), std::back_inserter(unsorted));
    } else {
      plain.push_back(std::move(file));
    }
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
