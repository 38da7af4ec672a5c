#include "judge/teaching/kattis.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/random.hpp"
#include "json/json.hpp"
#include "judge/data.hpp"

namespace pounce::judge {
namespace {

/// A statement is plain paragraphs, with code between backquotes.
std::string texOf(std::string_view statement) {
  std::string tex;
  bool inCode = false;
  for (const char letter : statement) {
    if (letter == '`') inCode = !inCode;
    tex += letter != '`' ? std::string(1, letter) : inCode ? "\\verb|" : "|";
  }
  return tex;
}

/// A long text is given as a list of its lines.
std::string textOfLines(const Json& json) {
  if (json.is_string()) return json.get<std::string>();
  return fmt::format("{}\n", fmt::join(json.get<Strings>(), "\n"));
}

/// The UUID depends only on the problem and the seed, so that a package can be made again exactly.
std::string uuidOf(const Problem& problem, std::uint64_t seed) {
  Random random(seed, problem.key().front());
  const std::uint64_t high = random.next();
  const std::uint64_t low = random.next();
  return fmt::format("{:08x}-{:04x}-4{:03x}-8{:03x}-{:012x}", high >> 32, (high >> 16) & 0xffff,
                     high & 0xfff, low >> 52, low & 0xffff'ffff'ffff);
}

}  // namespace

std::map<std::string, std::string> kattisFiles(const Problem& problem, std::uint64_t seed) {
  const std::string rules = texOf(dataFile(fmt::format("statements/{}.txt", problem.key())));
  std::map<std::string, std::string> files;
  // An entry is made `from` a file under judge/data/kattis or an earlier entry's `path`. Each of
  // its `edits` is a text and what replaces it.
  for (const Json& entry : Json::parse(dataFile("kattis/package.json"))) {
    if (std::ranges::count(entry["problems"].get<Strings>(), problem.key()) == 0) continue;
    const auto source = entry["from"].get<std::string>();
    const auto earlier = files.find(source);
    std::string text =
        earlier != files.end()
            ? earlier->second
            : filled(dataFile("kattis/" + source),
                     {{"title", problem.title}, {"rules", rules}, {"uuid", uuidOf(problem, seed)}});
    for (const Json& edit : entry.value("edits", Json::array())) {
      const std::string from = textOfLines(edit[0]);
      if (text.find(from) == text.npos)
        throw std::logic_error(fmt::format("{} lacks {}", source, from));
      text = replacedAll(std::move(text), from, textOfLines(edit[1]));
    }
    files[entry["path"].get<std::string>()] = std::move(text);
  }
  return files;
}

}  // namespace pounce::judge
