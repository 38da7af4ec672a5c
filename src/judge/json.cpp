// This file also defines what call.hpp declares, so that the users of that header do not need the
// JSON library.
#include "judge/json.hpp"

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "judge/report.hpp"

namespace pounce::judge {
namespace {

Json valueJson(const Value& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

Json callJson(const Problem& problem, const Call& call) {
  Json json{{problem.parameters[0], call.strings}};
  for (std::size_t i = 0; i < call.numbers.size(); ++i) {
    json[std::string(problem.parameters[i + 1])] = call.numbers[i];
  }
  if (!problem.rules.empty()) json["rules"] = problem.rules;
  return json;
}

std::optional<Value> readBoolean(std::string_view text) {
  const std::vector<std::string_view> words = splitWords(text);
  if (words.size() != 1) return {};
  std::string word(words[0]);
  for (char& letter : word) letter = std::tolower(static_cast<unsigned char>(letter));
  if (word != "true" && word != "false") return {};
  return word == "true";
}

std::optional<Value> readStrings(std::string_view text) {
  const Json json = Json::parse(text, nullptr, false);
  const auto isString = [](const Json& item) { return item.is_string(); };
  if (!json.is_array() || !std::all_of(json.begin(), json.end(), isString)) return {};
  return json.get<Strings>();
}

}  // namespace

std::string jsonLine(const Json& json) {
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

std::string jsonText(const Value& value) { return jsonLine(valueJson(value)); }

std::string inputText(const Call& call) {
  std::string text = jsonText(call.strings) + '\n';
  for (const int number : call.numbers) text += std::to_string(number) + '\n';
  return text;
}

std::optional<Value> readValue(std::string_view text, const Value& like) {
  // No answer is nearly this long, and the limit bounds the work on a flood of output.
  if (text.size() > std::size_t{1} << 20) return {};
  if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
  return std::holds_alternative<bool>(like) ? readBoolean(text) : readStrings(text);
}

std::string caseJsonText(const Problem& problem, const TestCase& test) {
  Json json{{"name", test.name}};
  json.update(callJson(problem, test.call));
  json["expected"] = valueJson(test.expected);
  return jsonLine(json);
}

Json topicsJson(const Problem& problem, const Score& score) {
  Json json;
  for (std::size_t i = 0; i < problem.topics.size(); ++i) {
    json[std::string(problem.topics[i])] = {{"passed", score.byTopic[i].passed},
                                            {"cases", score.byTopic[i].cases}};
  }
  return json;
}

Json reportJson(const Problem& problem, const Report& report) {
  const CaseResult& result = report.result;
  Json json;
  json["passed"] = !result.failed();
  json["verdict"] = keyOf(result.status);
  if (problem.stage != 0) json["stage"] = problem.stage;
  json["cases"] = report.cases;
  if (report.failures) json["failures"] = *report.failures;
  if (report.failing) {
    json["name"] = report.failing->name;
    json["case"] = callJson(problem, report.failing->call);
    json["expected"] = valueJson(report.failing->expected);
    json["got"] = result.got ? valueJson(*result.got) : Json();
  }
  for (const TestCase& test : report.earlier) json["after"].push_back(callJson(problem, test.call));
  if (!result.failed()) json["cpuSeconds"] = std::chrono::duration<double>(report.cpuTime).count();
  if (result.failed()) json["diagnosis"] = report.diagnosis ? Json(*report.diagnosis) : Json();
  if (!report.sharedRules.empty()) json["sharedRules"] = report.sharedRules;
  if (report.failures) json["topics"] = topicsJson(problem, report.score);
  if (!result.detail.empty()) json["detail"] = result.detail;
  if (!result.printed.empty()) json["output"] = excerptOfPrinted(result);
  if (!report.test.empty()) json["test"] = report.test;
  if (!report.warnings.empty()) json["warnings"] = report.warnings;
  return json;
}

std::string reportJsonText(const Problem& problem, const Report& report) {
  return jsonLine(reportJson(problem, report));
}

}  // namespace pounce::judge
