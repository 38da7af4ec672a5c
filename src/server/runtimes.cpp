#include "server/runtimes.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

#include "json/json.hpp"
#include "process/desktop.hpp"

namespace pounce::server {
namespace {

constexpr const char* indexName = "index.json";

/// The index without its incomplete parts. It lists no parts if it is missing or damaged.
Json runtimesIndexIn(const std::filesystem::path& folder) {
  const auto isThere = [&](const Json& listed) {
    const std::filesystem::path name = listed.at("file").get<std::string>();
    std::error_code ignored;
    return !name.has_parent_path() && std::filesystem::is_regular_file(folder / name, ignored);
  };
  try {
    const Json index = Json::parse(std::ifstream(folder / indexName));
    Json whole = Json::object();
    for (const auto& part : index.at("parts").items()) {
      const Json& files = part.value();
      if (std::all_of(files.begin(), files.end(), isThere)) whole[part.key()] = files;
    }
    return {{"version", index.at("version")}, {"parts", whole}};
  } catch (const Json::exception&) {
    return {{"parts", Json::object()}};
  }
}

}  // namespace

std::filesystem::path defaultRuntimesFolder() {
  const char* const chosen = std::getenv("POUNCE_RUNTIMES");
  if (chosen != nullptr && *chosen != '\0') return chosen;
  std::error_code ignored;
  const std::filesystem::path home =
      std::filesystem::canonical(process::ownProgram(), ignored).parent_path();
  const std::filesystem::path installed = home.parent_path() / "share/pounce/runtimes";
  return std::filesystem::exists(installed, ignored) ? installed : home / "site/runtimes";
}

std::optional<std::string> runtimeFile(const std::filesystem::path& folder, std::string_view name) {
  const Json index = runtimesIndexIn(folder);
  if (name == indexName) return index.dump();
  for (const Json& files : index.at("parts")) {
    for (const Json& listed : files) {
      if (listed.at("file").get<std::string>() != name) continue;
      std::ostringstream bytes;
      bytes << std::ifstream(folder / name, std::ios::binary).rdbuf();
      return bytes.str();
    }
  }
  return {};
}

}  // namespace pounce::server
