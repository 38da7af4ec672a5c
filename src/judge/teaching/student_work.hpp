// From all that one student has handed in to the solution that counts.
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
  std::filesystem::path above;    ///< The parts before that one. They tell two downloads apart.
  std::filesystem::path ownPath;  ///< As the student had it.
};

/// Nothing if no part of its name is a student's.
std::optional<Upload> uploadOf(const FoundFile& file);

/// One student's files under their own names, with the archives unpacked, in a temporary folder.
class StudentWork {
 public:
  struct File : FoundFile {
    const Upload* upload = nullptr;  ///< That it is, or is inside of.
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

/// Those that no other is known to be later than: by Canvas's numbers, then by their times, and
/// then by numbers in names that are otherwise the same.
std::vector<const StudentWork::File*> latestOf(std::vector<const StudentWork::File*> entries);

}  // namespace pounce::judge
