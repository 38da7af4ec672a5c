#include "judge/teaching/grading.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/data.hpp"
#include "parallel/thread_pool.hpp"
#include "process/interrupt.hpp"

namespace pounce::judge {
namespace {

using WorkFiles = std::vector<const StudentWork::File*>;

/// At most so many of a student's solutions are judged, if nothing tells which is the latest.
constexpr std::size_t mostJudgedEntries = 5;

Report reportOfNone(const Grading& grading, Status status, std::string detail) {
  return {.result = {.status = status, .detail = std::move(detail)},
          .score = scoreOf(grading.problem, grading.suite, {})};
}

Report notJudged(const Grading& grading, std::string_view why) {
  return reportOfNone(grading, Status::notJudged, fmt::format("Nothing was judged: {}.", why));
}

/// `source.text` need not be set, since it is read here.
Report judgeFile(const Grading& grading, SourceFile source) {
  try {
    source.text = readSource(source.path.string());
    if (source.language == nullptr) source.language = findLanguage("", source.path);
    if (source.language == nullptr) source.language = grading.fallback;
    const auto submission = harnessedSubmission(grading.problem, source, grading.confinement);
    return judge(grading.problem, grading.suite, *submission, grading.limits, grading.purpose);
  } catch (const process::Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    return notJudged(grading,
                     replacedAll(error.what(), source.path.string(), source.shownAs.string()));
  }
}

Grade gradeSolution(const Grading& grading, const PlainSolution& solution) {
  if (!solution.trouble.empty())
    return {solution.name.string(), notJudged(grading, solution.trouble)};
  return {solution.name.string(),
          judgeFile(grading, {.path = solution.path,
                              .text = {},
                              // For a single file, the language that the user named wins over the
                              // file's extension.
                              .language = solution.root.empty() ? grading.fallback : nullptr,
                              .neighboursAreGraded = solution.neighboursAreGraded,
                              .shownAs = solution.name})};
}

/// The file's name as the student would recognise it. For a file inside an archive, that includes
/// the archive's name.
std::string nameForStudent(const StudentWork::File& file) {
  const Upload& upload = *file.upload;
  std::filesystem::path name =
      upload.given.copy != 0 ? upload.file.name.filename() : upload.ownPath;
  if (file.name != upload.file.name) name /= file.name.lexically_relative(upload.file.name);
  return printable(name.string(), 100);
}

std::string namesOf(const WorkFiles& files) {
  constexpr std::size_t mostNames = 6;
  Strings names;
  for (const StudentWork::File* file : files) {
    if (names.size() < mostNames) names.push_back(nameForStudent(*file));
  }
  if (files.size() > mostNames) names.push_back(grouped(files.size() - mostNames) + " more");
  return names.empty() ? "no file" : listed(names);
}

/// Orders a student's solutions by score. One that could not be judged ranks above all but a pass,
/// since it might be the best.
bool isWorse(const Grade& first, const Grade& second) {
  const auto rank = [](const Report& report) {
    if (!report.result.wasJudged()) return 2 * 100 - 1;
    return 2 * report.score.points;
  };
  return rank(first.report) < rank(second.report);
}

Grade gradeWork(const Grading& grading, const StudentWork& work) {
  WorkFiles all;
  Strings troubles;
  for (const StudentWork::File& file : work.files()) {
    all.push_back(&file);
    if (!file.trouble.empty())
      troubles.push_back(fmt::format("{}: {}", nameForStudent(file), file.trouble));
  }
  const WorkFiles entries = work.entries(grading.problem, grading.fallback);
  if (entries.empty() && !troubles.empty()) return {"", notJudged(grading, troubles.front())};
  if (entries.empty()) {
    return {"", reportOfNone(grading, Status::noSolution,
                             fmt::format("No source file defines {}. Handed in: {}.",
                                         grading.problem.function, namesOf(all)))};
  }

  WorkFiles latest = latestOf(entries);
  latest.resize(std::min(latest.size(), mostJudgedEntries));
  std::vector<Grade> grades;
  for (const StudentWork::File* entry : latest) {
    grades.push_back({entry->name.string(), judgeFile(grading, {.path = entry->path,
                                                                .text = {},
                                                                .root = entry->root,
                                                                .shownAs = entry->ownPath})});
  }
  Grade best = *std::ranges::max_element(grades, isWorse);
  Strings& warnings = best.report.warnings;
  if (latest.size() > 1) {
    warnings.push_back(fmt::format("Nothing tells which of {} is the latest, so the best counts.",
                                   namesOf(latest)));
  } else if (entries.size() > 1) {
    warnings.push_back(fmt::format("Of {}, the latest counts: {}.",
                                   counted(entries.size(), "solution"), namesOf(latest)));
  }
  const auto replacesEntry = [&](const StudentWork::File* file) {
    return file->ownPath == latest[0]->ownPath &&
           file->upload->given.number > latest[0]->upload->given.number;
  };
  if (const auto later = std::ranges::find_if(all, replacesEntry); later != all.end()) {
    warnings.push_back(fmt::format("{} is later, but does not define {}.", nameForStudent(**later),
                                   grading.problem.function));
  }
  if (!troubles.empty()) warnings.push_back(fmt::format("Left out {}.", troubles.front()));
  return best;
}

Grade gradeStudent(const Grading& grading, std::span<const Upload> uploads) {
  Grade result = gradeWork(grading, StudentWork(uploads));
  result.student = uploads.front().given.student;
  return result;
}

}  // namespace

std::vector<Grade> grade(const Grading& grading, const Download& download, const Budget& budget) {
  const std::size_t students = download.students.size();
  std::vector<Grade> grades(students + download.solutions.size());
  const auto gradeRange = [&](std::size_t begin, std::size_t end) {
    for (std::size_t i = begin; i < end; ++i) {
      grades[i] = i < students ? gradeStudent(grading, download.students[i])
                               : gradeSolution(grading, download.solutions[i - students]);
    }
  };
  ThreadPool(budget).forEachRange(grades.size(), 1, gradeRange, "Grading");
  return grades;
}

}  // namespace pounce::judge
