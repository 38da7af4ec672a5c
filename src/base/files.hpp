// Files that are read in pieces, and files that appear whole or not at all. All that fails here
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

/// "cannot write PATH: No space left on device"
[[noreturn]] void failTo(std::string_view action, const std::filesystem::path& path,
                         int error = errno);

/// Bytes that any number of threads may read at once.
struct ByteSource {
  std::uint64_t size = 0;  ///< When it was opened.
  /// Gives fewer bytes than were asked for if they end sooner.
  std::function<std::string(std::uint64_t offset, std::size_t length)> read;
};

/// The file is read and not mapped: whoever copies over a mapped file truncates it, and the next
/// look at its pages kills the process.
ByteSource sourceInFile(const std::filesystem::path& path);
ByteSource sourceInMemory(std::string bytes);

/// Makes the folder if it is missing, and checks that it has room for so many bytes more of
/// `contents` ("the tables").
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
  /// Makes it if it is missing.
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
  /// A draft under a name of its own.
  explicit Draft(std::filesystem::path path);
  /// Takes the sole right to write the file, by a lock on its ".partial" twin. It waits for any
  /// other such draft, in this process or another. The system drops the lock of a killed process,
  /// and the next draft takes over what that left behind.
  Draft(std::filesystem::path path, const Budget& budget);
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft();

  /// Where others can write their parts of a draft that holds the sole right.
  static std::filesystem::path twinOf(const std::filesystem::path& path);

  void append(std::string_view bytes);
  /// Appends these last bytes, and once all are on the disk, replaces any earlier file. That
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
