#include "judge/run/helpers.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "judge/run/source_text.hpp"

namespace pounce::judge {
namespace {

using Path = std::filesystem::path;
using Paths = std::vector<Path>;

bool isPlainFile(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path, ignored);
}

/// The sorted entries of one type in a folder, without links and hidden files.
Paths entriesOf(const Path& folder, std::filesystem::file_type type) {
  Paths found;
  std::error_code error;
  std::filesystem::directory_iterator entry(folder, error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    std::error_code ignored;
    const bool hidden = entry->path().filename().string().starts_with('.');
    if (!hidden && entry->symlink_status(ignored).type() == type) found.push_back(entry->path());
  }
  std::ranges::sort(found);
  return found;
}

bool overlap(const Names& some, const Names& others) {
  return std::ranges::any_of(some, [&](const std::string& name) { return others.contains(name); });
}

/// The folder of the nearest go.mod, or nothing.
Path goModuleOf(Path folder) {
  while (folder.has_relative_path() && !isPlainFile(folder / "go.mod"))
    folder = folder.parent_path();
  return folder.has_relative_path() ? folder : Path();
}

/// The root of the entry's project: its own folder, or one above it by the language's conventions.
Path projectOf(Path folder, const Outline& entry, std::string_view language) {
  if (language == "go") return goModuleOf(folder).empty() ? folder : goModuleOf(folder);
  while (language == "python" && folder.has_relative_path() &&
         isPlainFile(folder / "__init__.py") && isPlainFile(folder / "../__init__.py")) {
    folder = folder.parent_path();
  }
  if (!entry.package.empty() && folder.string().ends_with('/' + entry.package)) {
    for (std::size_t i = splitAt(entry.package, "/").size(); i > 0; --i)
      folder = folder.parent_path();
  }
  return folder.filename() == "src" ? folder.parent_path() : folder;
}

class HelperSearch {
 public:
  HelperSearch(const Problem& problem, const SourceFile& entry, Confinement confinement)
      : problem_(problem),
        entry_(entry),
        language_(*entry.language),
        confined_(confinement == Confinement::on),
        place_(placeOf(entry.path)) {
    const Outline& outline =
        (files_[place_] = {entry.text, outlineOf(entry.text, language_, problem)}).outline;
    project_ = ownsFolder() ? std::filesystem::weakly_canonical(entry.root)
                            : projectOf(place_.parent_path(), outline, language_.key);
    if (ownsFolder()) ownFiles_ = filesUnder(project_);
    take(place_);
  }

  Helpers run() {
    for (std::size_t followed = 0; followed < taken_.size();) {
      while (followed < taken_.size()) followReferences(Path(taken_[followed++]));
      if (language_.sharesNames) takeByName();
      if (isC()) takeImplementations();
      if (language_.key == "rust" && followed == taken_.size()) takeCrateRoot();
    }
    for (std::size_t i = 1; i < taken_.size(); ++i) {
      found_.files.push_back({taken_[i], files_[taken_[i]].text});
    }
    return found_;
  }

 private:
  struct File {
    std::string text;
    Outline outline;
  };

  bool ownsFolder() const { return !entry_.root.empty(); }
  bool isC() const { return language_.key == "c" || language_.key == "cpp"; }
  bool isTaken(const Path& path) const { return std::ranges::count(taken_, path) != 0; }
  bool isSource(const Path& path) const {
    return std::ranges::count(language_.helperExtensions, path.extension().string()) != 0 &&
           !path.string().ends_with("_test.go");
  }

  const File& fileAt(const Path& path) {
    const auto [file, isNew] = files_.try_emplace(path);
    if (!isNew) return file->second;
    try {
      file->second.text = cleanedSource(readSource(path.string()));
      file->second.outline = outlineOf(file->second.text, language_, problem_);
    } catch (const std::exception& error) {
      found_.withheld.push_back({path, std::string("could not be read: ") + error.what()});
    }
    return file->second;
  }
  const Outline& outlineAt(const Path& path) { return fileAt(path).outline; }

  /// Whether the file is a solution in its own right, and so must not be taken as a helper. A free
  /// function of the right name is allowed if the entry's class Solution may just be calling it,
  /// unless that file is being graded too.
  bool isOtherSolution(const Path& path) {
    const Outline& other = outlineAt(path);
    const bool isCovered = !entry_.neighboursAreGraded && !other.hasSolutionClass &&
                           outlineAt(place_).hasSolutionClass;
    const bool isBehindEntry =
        isC() && path.stem() == place_.stem() && !outlineAt(place_).definesFunction;
    const bool isOther = path != place_ && other.isSolution && !isCovered && !isBehindEntry;
    found_.sharesFolder |= isOther && !ownsFolder();
    return isOther;
  }

  bool isInOthersFolder(const Path& path) {
    if (isWithin(place_, path.parent_path())) return false;
    return std::ranges::any_of(sourcesIn(path.parent_path()),
                               [&](const Path& file) { return isOtherSolution(file); });
  }

  /// Empty if the solution may have the file.
  std::string reasonToWithhold(const Path& path) {
    if (!confined_) return {};
    std::error_code ignored;
    if (!isWithin(std::filesystem::canonical(path, ignored), project_)) {
      return "lies outside the solution's folder";
    }
    if (ownsFolder()) return {};
    if (!isSource(std::filesystem::canonical(path, ignored))) return "is no source file";
    if (isOtherSolution(path)) return "is another solution";
    return isInOthersFolder(path) ? "belongs to another solution" : "";
  }

  void take(const Path& path) {
    taken_.push_back(path);
    const Outline& outline = outlineAt(path);
    used_.insert(outline.uses.begin(), outline.uses.end());
    // In Go each folder has names of its own, and other folders are taken whole.
    if (language_.key == "go" && path.parent_path() != place_.parent_path()) return;
    declared_.insert(outline.declares.begin(), outline.declares.end());
    folders_.insert(path.parent_path());
  }

  void offer(const Path& path) {
    if (isTaken(path)) return;
    std::string reason = reasonToWithhold(path);
    if (reason.empty()) return take(path);
    if (std::ranges::count(found_.withheld, path, &Withheld::path) != 0) return;
    found_.withheld.push_back({path, std::move(reason)});
  }

  Paths sourcesIn(const Path& folder) const {
    Paths sources = entriesOf(folder, std::filesystem::file_type::regular);
    std::erase_if(sources, [&](const Path& path) { return !isSource(path); });
    return sources;
  }

  /// If the entry mentions `sys.path`, returns the nearby folders whose names appear in its text.
  Paths addedToSysPath() const {
    Paths added;
    if (entry_.text.find("sys.path") == std::string::npos) return added;
    for (const Path& parent : {place_.parent_path(), project_}) {
      for (const Path& folder : entriesOf(parent, std::filesystem::file_type::directory)) {
        if (entry_.text.find(folder.filename()) != std::string::npos) added.push_back(folder);
      }
    }
    return added;
  }

  /// The folders against which an import in `file` may be resolved, nearest first.
  Paths basesFor(const Path& file, std::string_view reference) const {
    Paths bases{file.parent_path()};
    if (reference.starts_with('.')) return bases;
    if (language_.key == "rust") bases.insert(bases.begin(), file.parent_path() / file.stem());
    bases.push_back(place_.parent_path());
    for (Path folder = file.parent_path();
         folder.has_relative_path() && isWithin(folder, project_);) {
      folder = folder.parent_path();
      bases.push_back(folder);
    }
    if (language_.key == "python") std::ranges::move(addedToSysPath(), back_inserter(bases));
    if (!isC()) return bases;
    // These are the folders that the project's build file would have given as include paths.
    bases.push_back(project_ / "include");
    for (const Path& own : ownFiles_) {
      if (own.parent_path() != bases.back()) bases.push_back(own.parent_path());
    }
    return bases;
  }

  void followReferences(const Path& file) {
    for (const std::string& reference : outlineAt(file).references) {
      if (language_.key == "go") {
        takeGoPackage(reference);
      } else if (language_.sharesNames) {
        addFoldersOfPackage(file, reference);
      } else {
        takeFileNamed(file, reference);
      }
    }
  }

  void takeFileNamed(const Path& file, const std::string& reference) {
    for (const Path& base : basesFor(file, reference)) {
      for (const std::string& ending : language_.importEndings) {
        const Path path = (base / (reference + ending)).lexically_normal();
        if (!isPlainFile(path)) continue;
        // The folder above the project is a base only so that imports can begin with the project's
        // name. It must give no file outside the project.
        if (!isWithin(base, project_) && !isWithin(path, project_)) continue;
        return offer(placeOf(path));
      }
    }
  }

  /// Adds the folders that may hold a package. Their path may lack the first parts of the package's
  /// name, and the name may end in a class.
  void addFoldersOfPackage(const Path& file, const std::string& package) {
    const std::vector<std::string_view> parts = splitAt(package, "/");
    for (const Path& base : basesFor(file, package)) {
      for (std::size_t first = 0; first < parts.size(); ++first) {
        std::error_code error;
        Path folder = base;
        for (std::size_t i = first; i < parts.size(); ++i) {
          folder = std::filesystem::canonical(folder / parts[i], error);
          if (error || !isWithin(folder, project_)) break;
          folders_.insert(folder);
        }
      }
    }
  }

  void takeGoPackage(const std::string& package) {
    const Path module = goModuleOf(place_.parent_path());
    std::error_code ignored;
    if (module.empty() ||
        !isWithin(std::filesystem::canonical(module / "go.mod", ignored), project_)) {
      return;
    }
    const std::vector<std::string_view> words = splitWords(fileAt(module / "go.mod").text);
    const auto keyword = std::ranges::find(words, "module");
    if (words.end() - keyword < 2 || !isWithin(package, keyword[1])) return;
    if (!isTaken(module / "go.mod")) taken_.push_back(module / "go.mod");
    for (const Path& path : sourcesIn(module / Path(package).lexically_relative(keyword[1]))) {
      offer(placeOf(path));
    }
  }

  /// The sources that could be built with those already taken, although none of those imports them.
  Paths candidates() {
    Paths found;
    for (const Path& folder : folders_) std::ranges::copy(sourcesIn(folder), back_inserter(found));
    for (const Path& path : ownFiles_) {
      const bool isNew = !folders_.contains(path.parent_path());
      if (language_.key != "go" && isNew && isSource(path)) found.push_back(path);
    }
    std::erase_if(found, [&](const Path& path) { return isTaken(path) || isOtherSolution(path); });
    return found;
  }

  /// Takes the files that declare names which are used but not yet declared. If several declare a
  /// name, one beside a file already taken is preferred, and then one that is named after it. Ties
  /// are all taken, so that the compiler reports the clash.
  void takeByName() {
    std::map<std::string, std::map<int, Paths>> declarers;
    const std::string& package = outlineAt(place_).package;
    for (const Path& path : candidates()) {
      const Outline& outline = outlineAt(path);
      if (language_.key == "go" && !package.empty() && outline.package != package) continue;
      // A file that declares a name again is skipped, except in Kotlin, whose top-level functions
      // can be overloaded.
      if (language_.key != "kotlin" && overlap(outline.declares, declared_)) continue;
      if (overlap(outline.extends, language_.key == "go" ? declared_ : used_)) offer(path);
      for (const std::string& name : outline.declares) {
        if (!used_.contains(name) || declared_.contains(name)) continue;
        const int distance =
            (path.stem() == name ? 0 : 1) + (folders_.contains(path.parent_path()) ? 0 : 2);
        declarers[name][distance].push_back(path);
      }
    }
    for (const auto& [name, byDistance] : declarers) {
      if (declared_.contains(name)) continue;
      for (const Path& path : byDistance.begin()->second) offer(path);
    }
  }

  /// Takes the source files that implement the included headers, beginning with those that are
  /// named after a header. The linker uses only what it needs of them.
  void takeImplementations() {
    const Paths sources = candidates();
    for (const bool byStem : {true, false}) {
      for (const Path& path : sources) {
        const std::string extension = path.extension().string();
        if (!extension.starts_with(".c")) continue;
        const Outline& outline = outlineAt(path);
        const auto isBehind = [&](const Path& header) {
          if (byStem) return header.stem() == path.stem() && header.extension() != extension;
          return !outline.mentionsFunction &&
                 std::ranges::any_of(outline.references, [&](const std::string& reference) {
                   return Path(reference).filename() == header.filename();
                 });
        };
        const bool definesWanted = std::ranges::any_of(outline.declares, [&](const auto& name) {
          return !byStem && used_.contains(name) && !declared_.contains(name);
        });
        if (definesWanted || std::ranges::any_of(taken_, isBehind)) offer(path);
      }
    }
  }

  /// Takes lib.rs or main.rs if it is needed. A path after "crate::" may name an item of that file,
  /// and not a file of its own.
  void takeCrateRoot() {
    const bool isWanted = std::ranges::any_of(used_, [&](const std::string& name) {
      return std::ranges::none_of(taken_, [&](const Path& path) {
        return path.stem() == name || path.parent_path().filename() == name;
      });
    });
    for (const char* name : {"lib.rs", "main.rs"}) {
      const Path root = place_.parent_path() / name;
      if (isWanted && isPlainFile(root) &&
          outlineAt(root).declares.contains(place_.stem().string())) {
        return offer(root);
      }
    }
  }

  const Problem& problem_;
  const SourceFile& entry_;
  const Language& language_;
  bool confined_;
  Path place_;
  Path project_;
  Paths ownFiles_;
  std::map<Path, File> files_;
  Paths taken_;             ///< The entry first.
  std::set<Path> folders_;  ///< Where names are looked for.
  Names declared_;
  Names used_;
  Helpers found_;
};

}  // namespace

Path placeOf(const Path& entry) {
  return std::filesystem::weakly_canonical(std::filesystem::absolute(entry).parent_path()) /
         entry.filename();
}

Helpers findHelpers(const Problem& problem, const SourceFile& entry, Confinement confinement) {
  return HelperSearch(problem, entry, confinement).run();
}

Paths filesUnder(const Path& folder) {
  Paths files = entriesOf(folder, std::filesystem::file_type::regular);
  for (const Path& inner : entriesOf(folder, std::filesystem::file_type::directory)) {
    const bool isLibrary = inner.filename() == "node_modules" || isPlainFile(inner / "pyvenv.cfg");
    if (isLibrary || inner.filename() == "__pycache__" || inner.filename() == "__MACOSX") continue;
    std::ranges::move(filesUnder(inner), back_inserter(files));
  }
  return files;
}

bool isWithin(const Path& path, const Path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

}  // namespace pounce::judge
