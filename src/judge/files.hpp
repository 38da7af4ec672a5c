#pragma once

#include <filesystem>
#include <string_view>

namespace pounce::judge {

/// Never writes over anything, or through a link. Throws `ResourceError`, and then leaves no file.
void writeNewFile(const std::filesystem::path& path, std::string_view bytes);

/// The old file stays whole until the new one is. Throws `ResourceError`.
void replaceFile(const std::filesystem::path& path, std::string_view bytes);

/// A new private folder, removed with all that it holds.
class TemporaryFolder {
 public:
  /// Throws `ResourceError`.
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace pounce::judge
