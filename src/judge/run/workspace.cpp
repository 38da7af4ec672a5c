#include "judge/run/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <fstream>

#include "base/text.hpp"
#include "judge/data.hpp"
#include "judge/run/source_text.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {
namespace {

constexpr std::string_view filesName = "pounce-files";
/// These limits apply to a submission's files other than sources, such as tables that it reads.
constexpr std::uint64_t mostOtherBytes = std::uint64_t{32} << 20;
constexpr std::size_t mostOtherFiles = 1000;
constexpr std::size_t mostWithheldNamed = 3;

/// Whether every compiler takes the name.
bool isPlainName(const std::string& name) {
  return !name.empty() && std::ranges::all_of(name, [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '_' || letter == '-';
  });
}

/// The entry keeps its name if it can, since its helpers may import it by that name.
std::string nameOfCopy(const std::filesystem::path& entry, const Language& language) {
  const std::string extension = entry.extension().string();
  const bool fits = std::ranges::count(language.extensions, extension) != 0 &&
                    std::ranges::count(language.helperExtensions, extension) != 0;
  return fits && isPlainName(entry.stem().string()) ? entry.filename().string()
                                                    : "pounce_entry" + language.extensions.front();
}

}  // namespace

void writeScratchFile(const std::filesystem::path& file, std::string_view bytes) {
  std::error_code ignored;
  std::filesystem::create_directories(file.parent_path(), ignored);
  if (!(std::ofstream(file, std::ios::binary) << bytes << std::flush)) {
    throw ResourceError(fmt::format("cannot write {}", printable(file.string())));
  }
}

Workspace::Workspace(const Problem& problem, const SourceFile& entry, const Helpers& helpers)
    : folder_(std::filesystem::canonical(temporary_.path())) {
  const Language& language = *entry.language;
  for (const std::filesystem::path file : language.files) {
    writeScratchFile(folder_ / file.filename(), dataFile("languages/" + file.string()));
  }
  const std::filesystem::path place = placeOf(entry.path);
  const std::filesystem::path home = place.parent_path();
  top_ = entry.root.empty() ? home : std::filesystem::weakly_canonical(entry.root);
  const std::vector<std::filesystem::path> others =
      entry.root.empty() ? std::vector<std::filesystem::path>() : filesUnder(top_);
  while (!isWithin(home, top_)) top_ = top_.parent_path();
  for (const Helper& helper : helpers.files) {
    while (!isWithin(helper.path, top_)) top_ = top_.parent_path();
  }

  const auto addSource = [&](const std::filesystem::path& file, const std::string& text) {
    const JavaFile java{file.stem().string(), problem.function, !helpers.files.empty()};
    sources_.push_back(copy(file, language.key == "java" ? completedJava(text, java) : text));
  };
  const std::filesystem::path& shown = entry.shownAs.empty() ? entry.path : entry.shownAs;
  const auto shownName = [&](const std::filesystem::path& file) {
    return (shown.parent_path() / file.lexically_relative(home)).lexically_normal().string();
  };
  const std::string name = nameOfCopy(place, language);
  addSource(home / name, entry.text);
  shownNames_.emplace_back(sources_.back(), shown.string());
  for (const Helper& helper : helpers.files) {
    addSource(helper.path, helper.text);
    shownNames_.emplace_back(sources_.back(), shownName(helper.path));
  }
  // These two cover a stack trace that gives the entry's name alone, and a message about another
  // file in the entry's folder.
  if (name != place.filename()) shownNames_.emplace_back(name, shown.filename().string());
  shownNames_.emplace_back(std::filesystem::path(sources_[0]).remove_filename().string(),
                           (shown.parent_path() / "").string());

  std::vector<Withheld> withheld = helpers.withheld;
  std::ranges::move(copyOthers(others), back_inserter(withheld));
  for (std::size_t i = 0; i < std::min(withheld.size(), mostWithheldNamed); ++i) {
    withheldNote_ += fmt::format(" It was not given {}, which {}.",
                                 printable(shownName(withheld[i].path)), withheld[i].reason);
  }
}

std::filesystem::path Workspace::filesFolder() const { return folder_ / filesName; }

bool Workspace::namesSolution(std::string_view message) {
  return message.find(filesName) != message.npos;
}

std::string Workspace::inUsersTerms(std::string message) const {
  message = replacedAll(std::move(message), folder_.string() + '/', "");
  for (const char* start : {"./", "/"}) {
    message = replacedAll(std::move(message), start + std::string(filesName), filesName);
  }
  for (const auto& [name, shown] : shownNames_)
    message = replacedAll(std::move(message), name, shown);
  return message;
}

std::string Workspace::copy(const std::filesystem::path& file, std::string_view bytes) const {
  // A Python package is imported by its folder's name.
  const std::string top = top_.filename().string();
  const std::filesystem::path name = std::filesystem::path(filesName) /
                                     (isPlainName(top) ? top : "top") /
                                     file.lexically_relative(top_);
  if (!std::filesystem::exists(folder_ / name)) writeScratchFile(folder_ / name, bytes);
  return name.string();
}

std::vector<Withheld> Workspace::copyOthers(const std::vector<std::filesystem::path>& files) const {
  std::vector<std::pair<std::uint64_t, std::filesystem::path>> bySize;
  std::error_code ignored;
  bySize.reserve(files.size());
  for (const auto& file : files)
    bySize.emplace_back(std::filesystem::file_size(file, ignored), file);
  std::ranges::sort(bySize);
  std::vector<Withheld> withheld;
  std::uint64_t room = mostOtherBytes;
  std::size_t count = 0;
  for (const auto& [size, file] : bySize) {
    if (size > room || ++count > mostOtherFiles) {
      withheld.push_back({file, fmt::format("is past the {} or {} files that are copied",
                                            sizeText(mostOtherBytes), grouped(mostOtherFiles))});
      continue;
    }
    room -= size;
    std::string bytes(size, '\0');
    if (std::ifstream(file, std::ios::binary).read(bytes.data(), bytes.size())) copy(file, bytes);
  }
  return withheld;
}

}  // namespace pounce::judge
