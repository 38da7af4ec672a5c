// The temporary folder in which a solution is built and run.
//
// It holds the harness and what is built. Below that, "pounce-files" holds copies of the solution's
// files in their own layout, and is all that a running solution may write to.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "judge/run/helpers.hpp"
#include "judge/run/temporary_folder.hpp"

namespace pounce::judge {

/// Unlike `saveFile` it makes the file's folders, and does not wait for the disk. Throws
/// `ResourceError`.
void writeScratchFile(const std::filesystem::path& file, std::string_view bytes);

class Workspace {
 public:
  /// Throws `ResourceError`.
  Workspace(const Problem& problem, const SourceFile& entry, const Helpers& helpers);

  const std::filesystem::path& folder() const { return folder_; }
  std::filesystem::path filesFolder() const;
  /// The paths of the copies, relative to `folder()`. The entry comes first, and then its helpers.
  const Strings& sources() const { return sources_; }

  /// Whether a tool's message is about one of the solution's files.
  static bool namesSolution(std::string_view message);
  /// Replaces the paths of the copies in a message with the names that the user knows.
  std::string inUsersTerms(std::string message) const;
  /// A sentence on each of the first few files that were withheld from the solution. May be empty.
  const std::string& withheldNote() const { return withheldNote_; }

 private:
  /// Returns the copy's name.
  std::string copy(const std::filesystem::path& file, std::string_view bytes) const;
  std::vector<Withheld> copyOthers(const std::vector<std::filesystem::path>& files) const;

  TemporaryFolder temporary_;
  std::filesystem::path folder_;
  std::filesystem::path top_;  ///< The nearest folder that holds all the originals.
  Strings sources_;
  std::vector<std::pair<std::string, std::string>> shownNames_;
  std::string withheldNote_;
};

}  // namespace pounce::judge
