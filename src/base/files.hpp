// Files that are read in pieces, and files that appear whole or not at all. Every failure here
// throws `ResourceError`.
#pragma once

#include <cerrno>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "pounce/budget.hpp"

namespace pounce {

/// Throws an error such as "cannot write PATH: No space left on device".
[[noreturn]] void failTo(std::string_view action, const std::filesystem::path& path,
                         int error = errno);

/// Bytes that any number of threads may read at once.
struct ByteSource {
  std::uint64_t size = 0;  ///< The size at the time of opening.
  /// Returns fewer than `length` bytes if the source ends sooner.
  std::function<std::string(std::uint64_t offset, std::size_t length)> read;
};

/// The file is read rather than mapped. Copying over a mapped file truncates it, and the next
/// access to its pages would kill the process.
ByteSource sourceInFile(const std::filesystem::path& path);
ByteSource sourceInMemory(std::string bytes);

/// Makes the folder if it is missing, and checks that its disk has `bytes` free. `contents` names
/// the files in the error message, as in "the tables".
void prepareFolder(const std::filesystem::path& folder, std::uint64_t bytes,
                   std::string_view contents);

/// An open file that closes itself.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }

 private:
  int number_;
};

/// A file that threads and processes read and write in place, each its own parts.
class SharedFile {
 public:
  /// Creates the file if it is missing.
  explicit SharedFile(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  /// False if the file ends sooner.
  bool readAt(std::uint64_t offset, std::span<std::byte> bytes) const;
  void writeAt(std::uint64_t offset, std::span<const std::byte> bytes) const;
  /// Returns once all that was written is on the disk.
  void sync() const;

 private:
  std::filesystem::path path_;
  Descriptor file_;
};

/// A file that is being written under another name. It is removed unless it is published.
class Draft {
 public:
  /// Writes to a temporary name that no other draft uses, so no lock is needed.
  explicit Draft(std::filesystem::path path);
  /// Takes the sole right to write the file by locking "PATH.partial", and waits while a draft in
  /// any process holds that lock. The system drops the lock of a killed process, and the next draft
  /// empties and reuses the file that it left behind.
  Draft(std::filesystem::path path, const Budget& budget);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  /// The ".partial" file of a locked draft, into which other processes can write their parts.
  static std::filesystem::path twinOf(const std::filesystem::path& path);

  void append(std::string_view bytes);
  /// Appends these last bytes, syncs the draft to disk, and renames it over any existing file. That
  /// file's permissions carry over.
  void publish(std::string_view bytes = {});

 private:
  bool tryToLock();

  std::filesystem::path path_;
  std::filesystem::path partial_;
  Descriptor file_;
  bool published_ = false;
};

/// For a device or a pipe, which cannot be replaced.
void writeInPlace(const std::filesystem::path& path, std::string_view bytes);

}  // namespace pounce
