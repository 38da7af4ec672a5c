// Reads a language.json.
#include <nlohmann/json.hpp>

#include "json/json.hpp"
#include "judge/data.hpp"
#include "judge/run/language.hpp"

namespace pounce::judge {
namespace {

/// Null if it is absent, since the data files leave out what is empty.
const Json& memberOf(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  return found != object.end() ? *found : absent;
}

/// A long text may be given as a list of its lines.
std::string textIn(const Json& json) {
  if (!json.is_array()) return json.is_null() ? "" : json.get<std::string>();
  std::string text;
  for (const Json& line : json) text += line.get<std::string>() + '\n';
  return text;
}

Strings stringsIn(const Json& json) { return json.is_null() ? Strings() : json.get<Strings>(); }

Texts textsIn(const Json& json) {
  Texts texts;
  for (auto item = json.begin(); item != json.end(); ++item) texts[item.key()] = textIn(*item);
  return texts;
}

Language::Versions versionsIn(const Json& json) {
  return {.of = textIn(memberOf(json, "of")),
          .least = textIn(memberOf(json, "least")),
          .site = textIn(memberOf(json, "site")),
          .lastingErrors = stringsIn(memberOf(json, "lastingErrors")),
          .upgrade = textIn(memberOf(json, "upgrade"))};
}

}  // namespace

Language readLanguage(std::string_view text) {
  const Json json = Json::parse(text);
  Language language{.name = textIn(memberOf(json, "name")),
                    .extensions = stringsIn(memberOf(json, "extensions")),
                    .casePercent = memberOf(json, "casePercent").get<int>(),
                    .functions = textsIn(memberOf(json, "functions")),
                    .helperExtensions = stringsIn(memberOf(json, "helperExtensions")),
                    .importEndings = stringsIn(memberOf(json, "importEndings")),
                    .sharesNames = memberOf(json, "sharesNames") == Json(true),
                    .locate = stringsIn(memberOf(json, "locate")),
                    .versions = versionsIn(memberOf(json, "versions")),
                    .libraryFolder = textIn(memberOf(json, "libraryFolder")),
                    .files = stringsIn(memberOf(json, "files")),
                    .build = stringsIn(memberOf(json, "build")),
                    .run = stringsIn(memberOf(json, "run")),
                    .environment = textsIn(memberOf(json, "environment")),
                    .test = textsIn(memberOf(json, "test")),
                    .comment = textIn(memberOf(json, "comment")),
                    .starters = textsIn(memberOf(json, "starters"))};
  for (const Json& tool : memberOf(json, "tools")) {
    language.tools.push_back(
        {stringsIn(memberOf(tool, "programs")), textIn(memberOf(tool, "install"))});
  }
  const auto addMessages = [&](const Json& from) {
    for (const Json& line : memberOf(from, "hiddenLines"))
      language.hiddenLines.push_back(textIn(line));
    for (const Json& hint : memberOf(from, "hints")) {
      for (const Json& line : memberOf(hint, "lines")) {
        language.hints.push_back({textIn(line), textIn(memberOf(hint, "diagnosis")),
                                  textIn(memberOf(hint, "lacks")),
                                  textIn(memberOf(hint, "since"))});
      }
    }
  };
  addMessages(json);
  for (const std::string& file : stringsIn(memberOf(json, "moreMessages"))) {
    addMessages(Json::parse(dataFile("languages/" + file)));
  }
  return language;
}

}  // namespace pounce::judge
