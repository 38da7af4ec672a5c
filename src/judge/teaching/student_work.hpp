// Finds the solution that counts among everything that one student has handed in.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "judge/run/language.hpp"
#include "judge/run/temporary_folder.hpp"
#include "judge/teaching/found_files.hpp"
#include "judge/teaching/upload_name.hpp"

namespace pounce::judge {

/// A file of the download that belongs to a student.
struct Upload {
  FoundFile file;
  UploadName given;               ///< The part of the file's name that says whose it is.
  std::filesystem::path above;    ///< The folders above that part, which tell two downloads apart.
  std::filesystem::path ownPath;  ///< The path that the student gave it.
};

/// Returns nothing if no part of the file's name identifies a student.
std::optional<Upload> uploadOf(const FoundFile& file);

/// One student's files under their own names, with the archives unpacked, in a temporary folder.
class StudentWork {
 public:
  struct File : FoundFile {
    const Upload* upload = nullptr;  ///< The upload that is this file or contains it.
    std::filesystem::path ownPath{};
  };

  /// The uploads must outlive it. Throws `ResourceError`.
  explicit StudentWork(std::span<const Upload> uploads);

  std::span<const File> files() const { return files_; }

  /// The files that define the function.
  std::vector<const File*> entries(const Problem& problem, const Language* fallback) const;

 private:
  void add(File file);

  TemporaryFolder folder_;
  Allowance allowance_ = studentAllowance;
  std::vector<File> files_;
};

/// Keeps the entries that no other is known to be later than. It compares Canvas's numbers, then
/// the files' times, and then version numbers in names that are otherwise the same.
std::vector<const StudentWork::File*> latestOf(std::vector<const StudentWork::File*> entries);

}  // namespace pounce::judge
