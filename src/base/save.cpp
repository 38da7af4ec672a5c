#include "base/save.hpp"

#include <unistd.h>

#include "base/files.hpp"

namespace pounce {
namespace {

bool isDeviceOrPipe(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_other(path, ignored);
}

/// Resolves a symbolic link, so that saving replaces the link's target and keeps the link.
std::filesystem::path fileBehind(const std::string& path) {
  std::error_code error;
  if (!std::filesystem::is_symlink(path, error)) return path;
  std::filesystem::path file =
      std::filesystem::weakly_canonical("." / std::filesystem::path(path), error);
  if (error) failTo("write", path, error.value());
  return file;
}

}  // namespace

void checkCanSave(const std::string& path) {
  if (isDeviceOrPipe(path)) return;
  const std::filesystem::path file = fileBehind(path);
  if (std::filesystem::is_directory("." / file)) failTo("write", path, EISDIR);
  if (access(("." / file).parent_path().c_str(), W_OK) != 0) failTo("write", path);
  if (access(file.c_str(), W_OK) != 0 && errno != ENOENT) failTo("write", path);
}

void saveFile(const std::string& path, std::string_view bytes) {
  if (isDeviceOrPipe(path)) return writeInPlace(path, bytes);
  Draft(fileBehind(path)).publish(bytes);
}

}  // namespace pounce
