#include "judge/run/entries.hpp"

#include <algorithm>
#include <set>

#include "judge/run/helpers.hpp"
#include "judge/run/source_text.hpp"

namespace pounce::judge {
namespace {

struct Candidate {
  SourceFile source;
  Outline outline;
  std::filesystem::path place;
};

/// The files that define the function, or have a class that may inherit it.
std::vector<Candidate> candidatesAmong(const Problem& problem,
                                       std::span<const std::filesystem::path> files,
                                       const Language* fallback) {
  std::vector<Candidate> candidates;
  for (const std::filesystem::path& path : files) {
    const Language* own = findLanguage("", path);
    if (own == nullptr && fallback == nullptr) continue;
    Candidate file{{path, "", own != nullptr ? own : fallback},
                   {.definesFunction = true, .isSolution = true},
                   placeOf(path)};
    try {
      // Reading a pipe could wait for ever.
      if (std::filesystem::is_regular_file(path)) {
        file.source.text = readSource(path.string());
        file.source = solutionIn(file.source, problem);
        file.outline = outlineOf(file.source.text, *file.source.language, problem);
      }
    } catch (const std::exception&) {
      file.source.text.clear();
    }
    if (file.outline.definesFunction || file.outline.hasSolutionClass) {
      candidates.push_back(std::move(file));
    }
  }
  return candidates;
}

std::vector<std::filesystem::path> entriesOf(const Problem& problem,
                                             std::vector<Candidate> candidates,
                                             const std::filesystem::path& root) {
  // The files that look most like a solution claim their helpers first. Of two files that use each
  // other, one then remains as the entry.
  std::vector<Candidate*> order;
  for (const int rank : {3, 2, 1, 0}) {
    for (Candidate& file : candidates) {
      if (2 * file.outline.hasSolutionClass + file.outline.isSolution == rank)
        order.push_back(&file);
    }
  }
  // The search for helpers is skipped where it cannot change the result, as in most folders.
  const bool needsSearch = std::ranges::any_of(candidates, [&](const Candidate& file) {
    return !file.outline.isSolution || (!root.empty() && candidates.size() > 1);
  });
  std::set<std::filesystem::path> entries;
  std::set<std::filesystem::path> helpers;
  for (Candidate* file : order) {
    if (helpers.contains(file->place)) continue;
    file->source.root = root;
    file->source.neighboursAreGraded = root.empty();
    const Helpers found =
        needsSearch ? findHelpers(problem, file->source, Confinement::on) : Helpers();
    const bool inherits = std::ranges::any_of(found.files, [&](const Helper& helper) {
      return outlineOf(helper.text, *file->source.language, problem).definesFunction;
    });
    if (!file->outline.definesFunction && (!inherits || file->outline.mentionsFunction)) continue;
    entries.insert(file->place);
    for (const Helper& helper : found.files) {
      helpers.insert(helper.path);
      entries.erase(helper.path);
    }
  }
  std::vector<std::filesystem::path> paths;
  for (const Candidate& file : candidates) {
    if (entries.contains(file.place)) paths.push_back(file.source.path);
  }
  return paths;
}

}  // namespace

std::vector<std::filesystem::path> entriesAmong(const Problem& problem,
                                                std::span<const std::filesystem::path> files,
                                                const Language* fallback) {
  return entriesOf(problem, candidatesAmong(problem, files, fallback), {});
}

std::vector<std::filesystem::path> entriesOfOneSubmission(
    const Problem& problem, std::span<const std::filesystem::path> files,
    const Language* fallback) {
  if (files.empty()) return {};
  std::filesystem::path root = placeOf(files[0]).parent_path();
  for (const std::filesystem::path& file : files) {
    while (!isWithin(placeOf(file), root)) root = root.parent_path();
  }
  return entriesOf(problem, candidatesAmong(problem, files, fallback), root);
}

}  // namespace pounce::judge
