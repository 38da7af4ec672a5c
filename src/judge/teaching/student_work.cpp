#include "judge/teaching/student_work.hpp"

#include <algorithm>
#include <cctype>
#include <functional>
#include <map>
#include <utility>

#include "judge/run/entries.hpp"

namespace pounce::judge {
namespace {

namespace fs = std::filesystem;
using Entries = std::vector<const StudentWork::File*>;

/// No solution needs a larger file, so one is not copied.
constexpr std::uintmax_t mostCopiedBytes = std::uintmax_t{16} << 20;
/// A zip keeps times to two seconds.
constexpr std::int64_t timeSlack = 2;

/// "maze (2).py" and "maze_v3.py" are versions of "maze.py".
struct Version {
  explicit Version(const fs::path& path) {
    std::uint64_t number = 0;
    for (const char letter : path.string() + '/') {
      const auto byte = static_cast<unsigned char>(letter);
      if (std::isdigit(byte) != 0) {
        if (number == 0 && letters.ends_with('v')) letters.pop_back();
        number = 10 * number + (letter - '0');
        continue;
      }
      if (number != 0) numbers.push_back(std::exchange(number, 0));
      if (std::string_view(" _-()").find(letter) == std::string_view::npos) {
        letters += static_cast<char>(std::tolower(byte));
      }
    }
  }

  std::string letters;
  std::vector<std::uint64_t> numbers;
};

template <class Key>
void keepGreatest(Entries& entries, std::int64_t slack, Key key) {
  const std::int64_t greatest = key(*std::ranges::max_element(entries, {}, key));
  std::erase_if(entries,
                [&](const StudentWork::File* entry) { return key(entry) + slack < greatest; });
}

}  // namespace

std::optional<Upload> uploadOf(const FoundFile& file) {
  // Canvas itself makes no folders. A folder named like an upload was either unzipped from one, or
  // is a course's folder such as "cs_101_2025_fall", which its small number gives away.
  constexpr std::uint64_t leastNumberOfFolder = 10'000;
  std::optional<Upload> found;
  fs::path above;
  for (auto part = file.name.begin(); part != file.name.end(); above /= *part++) {
    std::optional<UploadName> given = readUploadName(part->string());
    if (!given) continue;
    const bool isFolder =
        (std::next(part) != file.name.end() || file.isEmptyFolder) && !isArchive(*part);
    if (!given->isMoodle && isFolder && given->number < leastNumberOfFolder) continue;
    fs::path ownPath = given->ownName;
    for (auto below = std::next(part); below != file.name.end(); ++below) ownPath /= *below;
    found = Upload{file, std::move(*given), above, ownPath.empty() ? *part : ownPath};
    if (found->given.isMoodle) break;
  }
  return found;
}

StudentWork::StudentWork(std::span<const Upload> uploads) {
  std::vector<const Upload*> latestFirst;
  for (const Upload& upload : uploads) latestFirst.push_back(&upload);
  std::ranges::stable_sort(latestFirst, std::greater(), [](const Upload* upload) {
    return std::pair(upload->given.number, upload->given.copy);
  });
  // The latest file of each name goes into one folder, the one before it into another, and so on.
  std::map<std::pair<fs::path, fs::path>, int> copies;
  std::map<std::pair<fs::path, int>, std::size_t> folders;
  for (const Upload* upload : latestFirst) {
    if (upload->file.isEmptyFolder) continue;
    File file{upload->file, upload, upload->ownPath};
    std::error_code error;
    if (fs::is_symlink(file.path, error)) file.trouble = "it is a link";
    if (file.trouble.empty() && !isArchive(file.ownPath)) {
      const int age = copies[{upload->above, file.ownPath}]++;
      const std::size_t place =
          folders.try_emplace({upload->above, age}, folders.size()).first->second;
      file.root = folder_.path() / std::to_string(place);
      file.path = file.root / file.ownPath;
      if (fs::file_size(upload->file.path, error) > mostCopiedBytes && !error) {
        file.path.clear();
      } else {
        fs::create_directories(file.path.parent_path(), error);
        fs::copy_file(upload->file.path, file.path, error);
      }
      if (error) file.trouble = "it cannot be read: " + error.message();
    }
    add(std::move(file));
  }
  std::ranges::sort(files_, {}, &File::name);
}

void StudentWork::add(File file) {
  if (!file.trouble.empty() || !isArchive(file.ownPath)) return files_.push_back(std::move(file));
  std::vector<FoundFile> inside = filesInArchive(file, folder_.path(), allowance_);
  std::erase_if(inside, std::mem_fn(&FoundFile::isEmptyFolder));
  for (const FoundFile& found : inside) {
    const bool isItself = found.name == file.name;
    add({found, file.upload, isItself ? file.ownPath : found.name.lexically_relative(file.name)});
  }
  if (inside.empty()) {
    file.path.clear();
    files_.push_back(std::move(file));
  }
}

Entries StudentWork::entries(const Problem& problem, const Language* fallback) const {
  std::map<fs::path, std::vector<fs::path>> byRoot;
  for (const File& file : files_) {
    if (file.trouble.empty() && !file.path.empty()) byRoot[file.root].push_back(file.path);
  }
  Entries found;
  for (const auto& [root, paths] : byRoot) {
    for (const fs::path& entry : entriesOfOneSubmission(problem, paths, fallback)) {
      found.push_back(&*std::ranges::find(files_, entry, &File::path));
    }
  }
  std::ranges::sort(found);
  return found;
}

Entries latestOf(Entries entries) {
  using File = StudentWork::File;
  if (entries.empty()) return entries;
  keepGreatest(entries, 0,
               [](const File* entry) -> std::int64_t { return entry->upload->given.number; });
  keepGreatest(entries, 0,
               [](const File* entry) -> std::int64_t { return entry->upload->given.copy; });
  keepGreatest(entries, timeSlack, [](const File* entry) { return entry->upload->file.saved; });
  keepGreatest(entries, timeSlack, [](const File* entry) { return entry->saved; });
  std::map<std::string, std::vector<std::uint64_t>> highest;
  for (const File* entry : entries) {
    const Version version(entry->name);
    highest[version.letters] = std::max(highest[version.letters], version.numbers);
  }
  std::erase_if(entries, [&](const File* entry) {
    const Version version(entry->name);
    return version.numbers < highest[version.letters];
  });
  return entries;
}

}  // namespace pounce::judge
