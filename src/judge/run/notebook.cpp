#include "judge/run/notebook.hpp"

#include <fmt/format.h>

#include <cctype>
#include <nlohmann/json.hpp>

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "json/json.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {
namespace {

const Language* languageOfNotebook(const Json& notebook, const Language* usual) {
  std::string name = notebook.value(Json::json_pointer("/metadata/kernelspec/language"), "");
  name = notebook.value(Json::json_pointer("/metadata/language_info/name"), name);
  for (char& letter : name) letter = std::tolower(static_cast<unsigned char>(letter));
  if (name.empty() || name.find("python") != name.npos) return usual;
  const std::string key = name.starts_with("c++") ? "cpp" : name == "c#" ? "csharp" : name;
  if (const Language* language = findLanguage(key, "")) return language;
  throw InputError(fmt::format("the notebook is in {}, which the judge cannot run", quote(name)));
}

std::string codeOfCell(const Json& cell) {
  const Json& source = cell.at("source");
  if (source.is_string()) return source.get<std::string>();
  std::string code;
  for (const Json& line : source) code += line.get<std::string>();
  return code;
}

}  // namespace

bool isNotebook(const SourceFile& file) {
  const std::string_view text = file.text;
  return file.path.extension() == ".ipynb" ||
         (text.starts_with('{') && text.find("\"cell_type\"") != text.npos);
}

SourceFile sourceOfNotebook(SourceFile notebook) {
  try {
    const Json json = Json::parse(decodeText(notebook.text));
    notebook.language = languageOfNotebook(json, notebook.language);
    notebook.text.clear();
    int number = 0;
    for (const Json& cell : json.at("cells")) {
      ++number;
      if (cell.at("cell_type") != "code") continue;
      notebook.text +=
          fmt::format("{} %% cell {}\n{}\n", notebook.language->comment, number, codeOfCell(cell));
    }
    return notebook;
  } catch (const Json::exception&) {
    throw InputError(fmt::format("{} is damaged, or is no Jupyter notebook of version 4",
                                 quote(notebook.path.filename().string())));
  }
}

}  // namespace pounce::judge
