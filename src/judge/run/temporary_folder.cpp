#include "judge/run/temporary_folder.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {

TemporaryFolder::TemporaryFolder() {
  const char* given = std::getenv("TMPDIR");
  const std::filesystem::path parent = given != nullptr && *given != '\0' ? given : "/tmp";
  std::string name = std::filesystem::absolute(parent / "pounce-judge-XXXXXX").string();
  if (mkdtemp(name.data()) == nullptr) {
    throw ResourceError(
        fmt::format("cannot write {}: {}", printable(parent.string()), std::strerror(errno)));
  }
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code error;
  std::filesystem::remove_all(path_, error);
  if (!error) return;
  // A solution may have made folders that even their owner cannot open.
  std::filesystem::recursive_directory_iterator entry(path_, error);
  for (; !error && entry != std::filesystem::recursive_directory_iterator();
       entry.increment(error)) {
    std::error_code ignored;
    if (entry->is_symlink(ignored) || !entry->is_directory(ignored)) continue;
    std::filesystem::permissions(entry->path(), std::filesystem::perms::owner_all, ignored);
  }
  std::filesystem::remove_all(path_, error);
}

}  // namespace pounce::judge
