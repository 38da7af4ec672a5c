#include "judge/teaching/grading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "parallel/thread_pool.hpp"
#include "pounce/errors.hpp"
#include "process/interrupt.hpp"

namespace pounce::judge {
namespace {

bool isPassedOver(const std::filesystem::path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name == "node_modules" || name == "__pycache__" ||
         name == "__MACOSX" || name.ends_with(".h") || name.ends_with(".hpp");
}

Report gradeOne(const Problem& problem, const Suite& suite, const SubmittedFile& file,
                const Limits& limits) {
  try {
    // Reading a pipe could wait for ever.
    std::error_code ignored;
    if (std::filesystem::is_other(file.path, ignored)) throw InputError("it is not a plain file");
    const auto submission =
        harnessedSubmission(problem, {file.path, readSource(file.path.string()), file.language});
    return judge(problem, suite, *submission, limits, Purpose::grade);
  } catch (const process::Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    return {.result = {.status = Status::notJudged,
                       .detail = fmt::format("Nothing was judged: {}.", error.what())},
            .score = scoreOf(problem, suite, {})};
  }
}

}  // namespace

std::vector<SubmittedFile> findSubmittedFiles(const std::filesystem::path& folder) {
  std::vector<SubmittedFile> found;
  std::vector<std::filesystem::path> unread{folder};
  while (!unread.empty()) {
    const std::filesystem::path next = std::move(unread.back());
    unread.pop_back();
    std::error_code error;
    std::filesystem::directory_iterator entry(next, error);
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
      const std::filesystem::path& path = entry->path();
      std::error_code ignored;
      if (isPassedOver(path)) continue;
      if (std::filesystem::is_directory(entry->symlink_status(ignored))) {
        unread.push_back(path);
      } else {
        found.push_back({path.lexically_relative(folder).string(), path, findLanguage("", path)});
      }
    }
    if (error && next == folder) {
      throw InputError(
          fmt::format("cannot read {}: {}", printable(folder.string()), error.message()));
    }
    if (error) found.push_back({next.lexically_relative(folder).string(), next});
  }
  std::ranges::sort(found, {}, &SubmittedFile::name);
  return found;
}

std::vector<Grade> grade(const Problem& problem, const Suite& suite,
                         std::span<const SubmittedFile> files, const Limits& limits,
                         const Budget& budget) {
  std::vector<Grade> grades(files.size());
  const auto gradeRange = [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      grades[i] = {files[i].name, gradeOne(problem, suite, files[i], limits)};
    }
  };
  ThreadPool(budget).forEachRange(files.size(), 1, gradeRange, "Grading");
  return grades;
}

}  // namespace pounce::judge
