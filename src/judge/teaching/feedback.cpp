#include "judge/teaching/feedback.hpp"

#include <fmt/format.h>

#include <set>

#include "base/encoding.hpp"
#include "base/save.hpp"
#include "base/text.hpp"
#include "judge/report.hpp"

namespace pounce::judge {
namespace {

/// Makes a file name that is valid on Windows too, and short enough to take a suffix.
std::string fileStemFor(std::string_view name) {
  constexpr std::size_t mostBytes = 160;
  const std::string given = printable(name);
  std::string stem;
  for (std::string_view rest = given; !rest.empty() && stem.size() < mostBytes;) {
    const std::string_view letter = rest.substr(0, firstCharacter(rest).length);
    const bool isBarred = letter.find_first_of(R"(/\:*?"<>|)") != letter.npos;
    stem += isBarred || (stem.empty() && letter == ".") ? "_" : letter;
    rest.remove_prefix(letter.size());
  }
  return stem;
}

std::string feedbackText(const Problem& problem, const Grade& grade) {
  std::string text;
  const auto add = [&](std::string_view label, std::string_view value) {
    if (!value.empty()) text += fmt::format("{}: {}\n", label, printable(value));
  };
  if (grade.student) {
    add("Student", grade.student->name);
    add("ID", grade.student->id);
  }
  add("Problem", problem.title);
  add("File", grade.file);
  if (grade.report.result.wasJudged())
    add("Score", fmt::format("{} of 100", grade.report.score.points));
  return text + '\n' + reportText(problem, grade.report, false);
}

}  // namespace

void writeFeedback(const Problem& problem, std::span<const Grade> grades,
                   const std::filesystem::path& folder) {
  std::set<std::string> taken;
  for (const Grade& grade : grades) {
    std::string name = grade.file;
    if (const std::optional<Student>& student = grade.student) {
      const bool hasBoth = !student->name.empty() && !student->id.empty();
      name = student->name + (hasBoth ? "_" : "") + student->id;
    }
    const std::string stem = fileStemFor(name);
    name = stem + ".txt";
    for (int copy = 2; !taken.insert(name).second; ++copy)
      name = fmt::format("{}-{}.txt", stem, copy);
    // The folder may be among the students' files, so a link is replaced and not written through.
    std::error_code ignored;
    const std::filesystem::path file = folder / name;
    if (std::filesystem::is_symlink(file, ignored)) std::filesystem::remove(file, ignored);
    saveFile(file.string(), feedbackText(problem, grade));
  }
}

}  // namespace pounce::judge
