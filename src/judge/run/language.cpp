#include "judge/run/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"
#include "judge/data.hpp"

namespace pounce::judge {
namespace {

/// The judge's own strings need no escapes.
std::string literals(const Strings& strings) {
  std::string text;
  for (const std::string& item : strings) {
    text += fmt::format("{}\"{}\"", text.empty() ? "" : ", ", item);
  }
  return text;
}

const std::vector<Language>& languages() {
  static const std::vector<Language> all = [] {
    std::vector<Language> found;
    for (const std::string& key : languageKeys()) {
      found.push_back(readLanguage(dataFile("languages/" + key + "/language.json")));
      found.back().key = key;
    }
    return found;
  }();
  return all;
}

std::string rulesComment(const Language& language, const Problem& problem) {
  std::string command = fmt::format("pounce judge {} FILE", problem.game);
  if (!problem.rules.empty()) command += fmt::format(" --rules {}", problem.rules);
  if (problem.stage != 0) command += fmt::format(" --stage {}", problem.stage);
  std::string text = fmt::format(
      "{} {}\n\n{}\nRun this file to try the examples. To judge it: {}", language.comment,
      problem.title, dataFile(fmt::format("statements/{}.txt", problem.key())), command);
  std::erase(text, '`');
  text = replacedAll(std::move(text), "\n", '\n' + language.comment + ' ');
  return replacedAll(std::move(text), " \n", "\n") + '\n';
}

std::string exampleLine(std::string_view line, const Problem& problem, const Call& example) {
  const Value answer = problem.solve(example);
  const Strings* answers = std::get_if<Strings>(&answer);
  const std::string strings = literals(example.strings);
  // In C a string literal cannot be written to, and the judge's arguments can.
  const std::string arrays = "(char[]){" + replacedAll(strings, ", ", "}, (char[]){") + '}';
  return filled(line, {{"strings", strings},
                       {"writable", arrays},
                       {"count", std::to_string(example.strings.size())},
                       {"numbers", fmt::format("{}", fmt::join(example.numbers, ", "))},
                       {"expected", answers != nullptr ? literals(*answers) : jsonText(answer)},
                       {"Expected", answer == Value(true) ? "True" : "False"}});
}

}  // namespace

std::string_view Language::functionFor(const Problem& problem) const {
  const auto own = functions.find(problem.game);
  return own != functions.end() ? own->second : problem.function;
}

Strings languageKeys() {
  Strings keys;
  for (const EmbeddedFile& file : judgeDataFiles()) {
    if (file.name.ends_with("/language.json")) keys.emplace_back(splitAt(file.name, "/")[1]);
  }
  return keys;
}

const Language* findLanguage(std::string_view key, const std::filesystem::path& file) {
  std::string extension = file.extension().string();
  // By convention ".C" is C++. For every other extension, case is ignored.
  if (extension == ".C") extension = ".cpp";
  for (char& letter : extension) letter = std::tolower(static_cast<unsigned char>(letter));
  for (const Language& language : languages()) {
    if (key.empty() ? std::ranges::count(language.extensions, extension) != 0
                    : key == language.key) {
      return &language;
    }
  }
  return nullptr;
}

std::string starterText(const Language& language, const Problem& problem) {
  const std::string rules = rulesComment(language, problem);
  const std::string& solution = language.starters.find(problem.game)->second;
  const std::string ownMark = fmt::format("@{} ", problem.game);
  std::string text;
  for (std::string_view rest = dataFile("starters/" + language.key + ".txt"); !rest.empty();) {
    std::string_view line = rest.substr(0, std::min(rest.find('\n'), rest.size() - 1) + 1);
    rest.remove_prefix(line.size());
    if (line.starts_with(ownMark)) line.remove_prefix(ownMark.size());
    if (line.starts_with('@')) continue;
    if (line.find("${count}") == line.npos && line.find("${strings}") == line.npos) {
      text += filled(line, {{"rules", rules}, {"solution", solution}});
      continue;
    }
    for (const Call& example : problem.examples) text += exampleLine(line, problem, example);
  }
  return text;
}

std::string testText(const Language& language, const Problem& problem, const TestCase& test,
                     std::string_view form) {
  const auto formHas = [&](std::string_view word) { return form.find(word) != form.npos; };
  const auto piece = [&](const std::string& name, bool ofArray = false) -> std::string_view {
    auto found = ofArray ? language.test.find(name + "OfArray") : language.test.end();
    if (found == language.test.end()) found = language.test.find(name);
    return found != language.test.end() ? std::string_view(found->second) : "";
  };
  const std::string_view name = problem.parameters[0];
  const std::string count = std::to_string(test.call.strings.size());
  std::string arguments(name);
  const Strings* answers = std::get_if<Strings>(&test.expected);
  if (const std::string_view own = piece(answers != nullptr ? "argumentsOfList" : "arguments");
      !own.empty()) {
    arguments = filled(own, {{"name", name}, {"count", count}});
  }
  for (const int number : test.call.numbers) arguments += fmt::format(", {}", number);
  const std::string callee =
      fmt::format("{}{}", formHas("method") ? piece("object") : "", language.functionFor(problem));
  const std::string check = answers != nullptr ? "list" : jsonText(test.expected);
  return filled(piece("input", formHas("takesArray")),
                {{"name", name}, {"items", literals(test.call.strings)}}) +
         filled(piece(check, formHas("givesArray")),
                {{"call", fmt::format("{}({})", callee, arguments)},
                 {"count", count},
                 {"items", answers != nullptr ? literals(*answers) : ""}});
}

}  // namespace pounce::judge
