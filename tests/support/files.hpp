#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

namespace pounce::testing {

/// A path under the checkout.
std::filesystem::path projectFile(const std::string& relative);

/// Public data that the project does not hold: a path under $POUNCE_SHARED, or under the folder
/// `shared` beside the checkout. Nothing if it is absent; the test then skips.
std::optional<std::filesystem::path> sharedFile(const std::string& relative);

std::string readFile(const std::filesystem::path& path);
void writeFile(const std::filesystem::path& path, const std::string& bytes);

/// One value a line. Throws if there is none, so that a loop over them cannot pass idly.
std::vector<nlohmann::json> parseJsonLines(const std::string& text);
/// The cases of a file under tests/cases.
std::vector<nlohmann::json> loadCases(const std::string& name);

/// A new empty folder, removed with all that it holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

 private:
  std::filesystem::path path_;
};

}  // namespace pounce::testing
