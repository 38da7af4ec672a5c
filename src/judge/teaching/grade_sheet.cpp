#include "judge/teaching/grade_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "judge/data.hpp"
#include "judge/json.hpp"
#include "judge/report.hpp"

namespace pounce::judge {
namespace {

/// All that is known about a failure, in a line.
std::string remarkOn(const Report& report) {
  const CaseResult& result = report.result;
  Strings parts{result.detail, causeOf(result), report.diagnosis.value_or("")};
  parts.insert(parts.end(), report.sharedRules.begin(), report.sharedRules.end());
  std::erase(parts, "");
  if (parts.empty() && report.failures) {
    parts.push_back(fmt::format("It fails {} of {}, and no known mistake fits.",
                                grouped(*report.failures), counted(report.cases, "case")));
  }
  parts.insert(parts.end(), report.warnings.begin(), report.warnings.end());
  std::string text;
  for (const std::string& part : parts) {
    if (!text.empty()) text += text.ends_with('.') ? " " : ". ";
    text += part;
  }
  return text;
}

bool isAscii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }

std::string csvCell(std::string_view given) {
  std::string text = printable(given);
  // A spreadsheet may skip spaces before a formula, and may take a semicolon for the separator.
  for (std::size_t at = 0; at < text.size(); at = std::min(text.find(';', at), text.size()) + 1) {
    const std::size_t first = text.find_first_not_of(" \"", at);
    if (first != text.npos && std::string_view("=+-@").find(text[first]) != text.npos) {
      text.insert(at, "'");
    }
  }
  if (text.find_first_of(",;\"") == text.npos) return text;
  return '"' + replacedAll(std::move(text), "\"", "\"\"") + '"';
}

}  // namespace

std::string labelOf(const Grade& grade) {
  if (!grade.student) return printable(grade.file);
  const auto& [name, id] = *grade.student;
  return printable(name.empty() || id.empty() ? name + id : fmt::format("{} ({})", name, id));
}

std::string gradeSheetCsv(const Problem& problem, std::span<const Grade> grades) {
  const bool isClass =
      std::ranges::any_of(grades, [](const Grade& one) { return one.student.has_value(); });
  std::string sheet = isClass ? "student,id,file,verdict,score" : "file,verdict,score";
  for (const std::string_view topic : problem.topics) sheet += fmt::format(",{}", topic);
  sheet += ",diagnosis\n";
  for (const Grade& one : grades) {
    const Report& report = one.report;
    const auto numberCell = [&](int number) {
      return report.result.wasJudged() ? fmt::format(",{}", number) : ",";
    };
    const Student student = one.student.value_or(Student());
    if (isClass) sheet += fmt::format("{},{},", csvCell(student.name), csvCell(student.id));
    sheet += fmt::format("{},{}", csvCell(one.file), keyOf(report.result.status));
    sheet += numberCell(report.score.points);
    for (const Share& share : report.score.byTopic) sheet += numberCell(share.percent());
    sheet += fmt::format(",{}\n", csvCell(remarkOn(report)));
  }
  // Excel reads UTF-8 only after a byte order mark.
  return std::ranges::all_of(sheet, isAscii) ? sheet : "\xef\xbb\xbf" + sheet;
}

std::string gradeSheetText(std::span<const Grade> grades) {
  const auto startsCharacter = [](char letter) { return (letter & 0xc0) != 0x80; };
  std::ptrdiff_t width = 0;
  for (const Grade& one : grades) {
    width = std::max(width, std::ranges::count_if(labelOf(one), startsCharacter));
  }
  std::string text;
  for (const Grade& one : grades) {
    const Report& report = one.report;
    const std::string remark = remarkOn(report);
    text += fmt::format("{:{}}  {:>3}  {}{}{}\n", labelOf(one), width,
                        report.result.wasJudged() ? std::to_string(report.score.points) : "",
                        titleOf(report.result.status), remark.empty() ? "" : ": ", remark);
  }
  return text;
}

std::string gradeJsonText(const Problem& problem, const Grade& grade) {
  Json json;
  if (grade.student) json = {{"student", grade.student->name}, {"id", grade.student->id}};
  json["file"] = grade.file;
  json.update(reportJson(problem, grade.report));
  json["score"] = grade.report.result.wasJudged() ? Json(grade.report.score.points) : Json();
  json["topics"] = topicsJson(problem, grade.report.score);
  return jsonLine(json);
}

}  // namespace pounce::judge
