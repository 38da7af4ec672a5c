#include "support/files.hpp"

#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <nlohmann/json.hpp>
#include <sstream>

namespace pounce::testing {

std::filesystem::path projectFile(const std::string& relative) {
  return std::filesystem::path(POUNCE_SOURCE_DIR) / relative;
}

std::optional<std::filesystem::path> sharedFile(const std::string& relative) {
  const char* folder = std::getenv("POUNCE_SHARED");
  auto path = (folder != nullptr ? folder : projectFile("../shared")) / relative;
  if (!std::filesystem::exists(path)) return {};
  return path;
}

std::string readFile(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

void writeFile(const std::filesystem::path& path, const std::string& bytes) {
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) {
    throw std::runtime_error("cannot write " + path.string());
  }
}

std::vector<nlohmann::json> parseJsonLines(const std::string& text) {
  std::vector<nlohmann::json> values;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) values.push_back(nlohmann::json::parse(line));
  if (values.empty()) throw std::runtime_error("there is no line of JSON");
  return values;
}

std::vector<nlohmann::json> loadCases(const std::string& name) {
  return parseJsonLines(readFile(projectFile("tests/cases/" + name)));
}

ScratchFolder::ScratchFolder() {
  std::string name = std::filesystem::temp_directory_path() / "pounce-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace pounce::testing
