#include "judge/teaching/grade_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/data.hpp"
#include "judge/report.hpp"

namespace pounce::judge {
namespace {

/// The best that is known about a failure.
std::string remarkOn(const Report& report) {
  if (report.diagnosis) return *report.diagnosis;
  if (!report.result.detail.empty()) return report.result.detail;
  std::string text;
  for (const std::string& rule : report.sharedRules) text += (text.empty() ? "" : " ") + rule;
  return text;
}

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

std::string gradeSheetCsv(const Problem& problem, std::span<const Grade> grades) {
  std::string sheet = "file,verdict,score";
  for (const std::string_view topic : problem.topics) sheet += fmt::format(",{}", topic);
  sheet += ",diagnosis\n";
  for (const auto& [file, report] : grades) {
    sheet +=
        fmt::format("{},{},{}", csvCell(file), keyOf(report.result.status), report.score.points);
    for (const Share& share : report.score.byTopic) sheet += fmt::format(",{}", share.percent());
    sheet += fmt::format(",{}\n", csvCell(remarkOn(report)));
  }
  return sheet;
}

std::string gradeSheetText(std::span<const Grade> grades) {
  std::size_t width = 0;
  for (const Grade& one : grades) width = std::max(width, printable(one.file).size());
  std::string text;
  for (const auto& [file, report] : grades) {
    const std::string remark = remarkOn(report);
    text += fmt::format("{:{}}  {:3}  {}{}{}\n", printable(file), width, report.score.points,
                        titleOf(report.result.status), remark.empty() ? "" : ": ", remark);
  }
  return text;
}

}  // namespace pounce::judge
