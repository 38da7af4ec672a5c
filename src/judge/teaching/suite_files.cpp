#include "judge/teaching/suite_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/save.hpp"
#include "base/text.hpp"
#include "judge/json.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {
namespace {

namespace fs = std::filesystem;
using FileTexts = std::map<std::string, std::string>;

/// The percentage of the generated cases to export. It is lowest for a contest system, which starts
/// several programs for each case.
int percentFor(Layout layout) {
  return layout == Layout::jsonLines ? 100 : layout == Layout::pairs ? commandPercent : 5;
}

FileTexts suiteTexts(const Problem& problem, std::span<const TestCase> cases,
                     const Export& wanted) {
  FileTexts files;
  const bool kattis = wanted.layout == Layout::kattis;
  const std::size_t digits = std::to_string(cases.size()).size();
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const TestCase& test = cases[i];
    if (wanted.layout == Layout::jsonLines) {
      files[fmt::format("{}.jsonl", problem.game)] += caseJsonText(problem, test) + '\n';
      continue;
    }
    std::string stem = fmt::format("{:0{}}-{}", i + 1, digits, test.name);
    if (kattis) {
      const auto group = std::ranges::find(problem.topics, test.topic) - problem.topics.begin() + 1;
      stem.insert(0, test.name.starts_with("example")
                         ? "data/sample/"
                         : fmt::format("data/secret/{}-{}/", group, test.topic));
    }
    files[stem + ".in"] = inputText(test.call);
    files[stem + (kattis ? ".ans" : ".out")] = jsonText(test.expected) + '\n';
  }
  if (kattis) files.merge(kattisFiles(problem, wanted.seed));
  return files;
}

void checkRoomFor(const fs::path& file, Existing existing) {
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(file, ignored);
  if (fs::is_directory(status)) {
    throw InputError(fmt::format("{} is a folder; nothing was written", printable(file.string())));
  }
  if (fs::exists(status) && existing == Existing::refuse) {
    throw InputError(fmt::format("{} already exists, so nothing was written; --force overwrites it",
                                 printable(file.string())));
  }
}

}  // namespace

void makeFolder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (!error) return;
  const std::string message =
      fmt::format("cannot make the folder {}: {}", printable(folder.string()), error.message());
  if (error == std::errc::not_a_directory || error == std::errc::file_exists) {
    throw InputError(message);
  }
  throw ResourceError(message);
}

std::size_t writeSuite(const Problem& problem, const Export& wanted) {
  const Suite suite(problem, wanted.seed, wanted.effort, percentFor(wanted.layout));
  const FileTexts files = suiteTexts(problem, suite.cases(), wanted);
  for (const auto& [name, text] : files) checkRoomFor(wanted.folder / name, wanted.existing);
  for (const auto& [name, text] : files) {
    const fs::path file = wanted.folder / name;
    makeFolder(file.parent_path());
    // The check is repeated, since a file may have appeared meanwhile. A link or a pipe is replaced
    // rather than written through.
    checkRoomFor(file, wanted.existing);
    std::error_code ignored;
    if (!fs::is_regular_file(fs::symlink_status(file, ignored))) fs::remove(file, ignored);
    saveFile(file.string(), text);
  }
  return suite.cases().size();
}

}  // namespace pounce::judge
