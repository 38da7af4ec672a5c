#include "judge/teaching/plain_folder.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "base/text.hpp"
#include "judge/run/entries.hpp"
#include "judge/run/submission.hpp"

namespace pounce::judge {
namespace {

namespace fs = std::filesystem;

/// The words of the text in lower case. Underscores separate words too.
std::set<std::string> wordsOf(std::string text) {
  for (char& letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    letter = std::isalnum(byte) != 0 || byte >= 0x80 ? static_cast<char>(std::tolower(byte)) : ' ';
  }
  const std::vector<std::string_view> words = splitWords(text);
  return {words.begin(), words.end()};
}

bool isWithin(const fs::path& name, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), name.begin(), name.end()).first ==
         folder.end();
}

class PlainFolder {
 public:
  PlainFolder(const Problem& problem, std::span<const FoundFile> files, const Language* fallback)
      : problem_(problem), fallback_(fallback) {
    std::map<fs::path, std::vector<fs::path>> byFolder;
    for (const FoundFile& file : files) {
      if (!isSource(file) && !(isHeader(file.name) && file.trouble.empty())) continue;
      if (byFolder.empty()) top_ = file.name.parent_path();
      while (!isWithin(file.name, top_)) top_ = top_.parent_path();
      byFolder[file.name.parent_path()].push_back(file.path);
      names_[file.path] = file.name;
    }
    for (const auto& [folder, paths] : byFolder) findEntries(folder, paths);
  }

  std::optional<PlainSolution> solutionAt(const FoundFile& file) {
    if (const auto entry = entries_.find(file.path); entry != entries_.end()) {
      return PlainSolution{file, entry->second};
    }
    if (!file.trouble.empty() || (isSource(file) && isStray(file))) return PlainSolution{file};
    return {};
  }

 private:
  const Language* languageOf(const fs::path& name) const {
    const Language* own = findLanguage("", name);
    return own != nullptr || isHeader(name) ? own : fallback_;
  }
  bool isSource(const FoundFile& file) const {
    return file.trouble.empty() && languageOf(file.name) != nullptr;
  }

  /// A subfolder with one solution is one person's, even if a helper defines the function too.
  void findEntries(const fs::path& folder, const std::vector<fs::path>& paths) {
    std::vector<fs::path> found;
    if (folder != top_) found = entriesOfOneSubmission(problem_, paths, fallback_);
    const bool isShared = found.size() != 1;
    if (isShared) found = entriesAmong(problem_, paths, fallback_);
    for (const fs::path& entry : found) entries_[entry] = isShared;
  }

  bool isStray(const FoundFile& file) {
    const Language& language = *languageOf(file.name);
    // In these languages a file is used without being named.
    const bool hasPackages =
        language.key == "go" || language.key == "kotlin" || language.key == "csharp";
    for (const auto& [entry, isShared] : entries_) {
      const fs::path folder = names_[entry].parent_path();
      const bool isItsOwn = folder != top_ && !isShared;
      if (isItsOwn && ownFolderOf(names_[entry]) == ownFolderOf(file.name)) return false;
      if (hasPackages && folder == file.name.parent_path() && languageOf(entry) == &language) {
        return false;
      }
    }
    const std::string stem = file.name.stem().string();
    if (stem == "__init__" || stem == "mod" || stem == "index") return false;
    const std::set<std::string> stemWords = wordsOf(stem);
    if (stemWords.contains("test") || stemWords.contains("tests") || stem.ends_with("Test") ||
        wordsIn(file.path).contains(*wordsOf(std::string(problem_.function)).begin())) {
      return false;
    }
    return std::ranges::none_of(names_, [&](const auto& other) {
      return other.first != file.path && std::ranges::includes(wordsIn(other.first), stemWords);
    });
  }

  /// The first component of `name` below `top_`.
  fs::path ownFolderOf(const fs::path& name) const {
    return *std::next(name.begin(), std::distance(top_.begin(), top_.end()));
  }

  const std::set<std::string>& wordsIn(const fs::path& path) {
    const auto [known, isNew] = words_.try_emplace(path);
    try {
      if (isNew) known->second = wordsOf(readSource(path.string()));
    } catch (const std::exception&) {
      known->second = {};  // It counts as an entry, and its row says why it cannot be read.
    }
    return known->second;
  }

  const Problem& problem_;
  const Language* fallback_;
  fs::path top_;                        ///< The deepest folder that holds all the sources.
  std::map<fs::path, fs::path> names_;  ///< Each source's name in the download, by its path.
  std::map<fs::path, bool> entries_;    ///< Whether each shares its folder with other people's.
  std::map<fs::path, std::set<std::string>> words_;
};

}  // namespace

std::vector<PlainSolution> solutionsAmong(const Problem& problem, std::span<const FoundFile> files,
                                          const Language* fallback) {
  PlainFolder folder(problem, files, fallback);
  std::vector<PlainSolution> solutions;
  for (const FoundFile& file : files) {
    if (std::optional<PlainSolution> solution = folder.solutionAt(file))
      solutions.push_back(*solution);
  }
  return solutions;
}

bool isHeader(const fs::path& file) {
  return file.extension() == ".h" || file.extension() == ".hpp";
}

}  // namespace pounce::judge
