#include "base/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <memory>
#include <thread>

#include "base/resources.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce {
namespace {

void writeAll(const Descriptor& file, std::string_view bytes, const std::filesystem::path& path) {
  while (!bytes.empty()) {
    const ssize_t written = write(file.number(), bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) failTo("write", path);
    if (written > 0) bytes.remove_prefix(written);
  }
}

/// Returns how many bytes were read, which is fewer than requested only at the end of the file.
std::size_t readAll(const Descriptor& file, std::uint64_t offset, std::span<std::byte> bytes,
                    const std::filesystem::path& path) {
  std::size_t filled = 0;
  while (filled < bytes.size()) {
    const ssize_t count = pread(file.number(), &bytes[filled], bytes.size() - filled,
                                static_cast<off_t>(offset + filled));
    if (count == 0) break;
    if (count < 0 && errno != EINTR) failTo("read", path);
    if (count > 0) filled += count;
  }
  return filled;
}

void syncAll(const Descriptor& file, const std::filesystem::path& path) {
  // Some file systems cannot sync, and say so with EINVAL.
  if (fsync(file.number()) != 0 && errno != EINVAL) failTo("write", path);
}

}  // namespace

void failTo(std::string_view action, const std::filesystem::path& path, int error) {
  throw ResourceError(fmt::format("cannot {} {}: {}", action, printable(path.string()),
                                  std::generic_category().message(error)));
}

ByteSource sourceInFile(const std::filesystem::path& path) {
  const auto file = std::make_shared<Descriptor>(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  struct stat status {};
  if (file->number() < 0 || fstat(file->number(), &status) != 0) failTo("read", path);
  const auto read = [file, path](std::uint64_t offset, std::size_t length) {
    std::string bytes(length, '\0');
    bytes.resize(readAll(*file, offset, std::as_writable_bytes(std::span(bytes)), path));
    return bytes;
  };
  return {static_cast<std::uint64_t>(status.st_size), read};
}

ByteSource sourceInMemory(std::string bytes) {
  const std::uint64_t size = bytes.size();
  return {size, [all = std::move(bytes)](std::uint64_t offset, std::size_t length) {
            return all.substr(std::min<std::uint64_t>(offset, all.size()), length);
          }};
}

void prepareFolder(const std::filesystem::path& folder, std::uint64_t bytes,
                   std::string_view contents) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) failTo("make the folder", folder, error.value());
  const std::uint64_t available = std::filesystem::space(folder, error).available;
  if (!error && available < bytes) {
    throw ResourceError(fmt::format("{} need up to {} of disk, and {} has {} free", contents,
                                    sizeText(bytes), printable(folder.string()),
                                    sizeText(available)));
  }
}

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

SharedFile::SharedFile(std::filesystem::path path)
    : path_(std::move(path)),
      file_(open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666)) {
  if (file_.number() < 0) failTo("write", path_);
}

bool SharedFile::readAt(std::uint64_t offset, std::span<std::byte> bytes) const {
  return readAll(file_, offset, bytes, path_) == bytes.size();
}

void SharedFile::writeAt(std::uint64_t offset, std::span<const std::byte> bytes) const {
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t written = pwrite(file_.number(), &bytes[done], bytes.size() - done,
                                   static_cast<off_t>(offset + done));
    if (written < 0 && errno != EINTR) failTo("write", path_);
    if (written > 0) done += written;
  }
}

void SharedFile::sync() const { syncAll(file_, path_); }

std::filesystem::path Draft::twinOf(const std::filesystem::path& path) {
  return path.string() + ".partial";
}

Draft::Draft(std::filesystem::path path) : path_(std::move(path)) {
  static std::atomic<unsigned> drafts = 0;
  partial_ = path_.parent_path() / fmt::format(".pounce-{}-{}.part", getpid(), drafts++);
  file_ = Descriptor(open(partial_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
  if (file_.number() < 0) failTo("write", path_);
}

Draft::Draft(std::filesystem::path path, const Budget& budget)
    : path_(std::move(path)), partial_(twinOf(path_)) {
  while (!tryToLock()) {
    checkpoint(budget, {"Waiting for another build of " + path_.stem().string()});
    std::this_thread::sleep_for(std::chrono::milliseconds(20));
  }
  if (ftruncate(file_.number(), 0) != 0) failTo("write", path_);
}

Draft::~Draft() {
  if (!published_) unlink(partial_.c_str());
}

bool Draft::tryToLock() {
  file_ = Descriptor(open(partial_.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666));
  if (file_.number() < 0) failTo("write", path_);
  if (flock(file_.number(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK) failTo("lock", partial_);
    return false;
  }
  // The last holder may have renamed or removed the file between the opening and the locking.
  struct stat locked {};
  struct stat named {};
  return fstat(file_.number(), &locked) == 0 && stat(partial_.c_str(), &named) == 0 &&
         locked.st_ino == named.st_ino;
}

void Draft::append(std::string_view bytes) { writeAll(file_, bytes, path_); }

void Draft::publish(std::string_view bytes) {
  struct stat earlier {};
  if (stat(path_.c_str(), &earlier) == 0) fchmod(file_.number(), earlier.st_mode & 07777);
  append(bytes);
  syncAll(file_, path_);
  if (rename(partial_.c_str(), path_.c_str()) != 0) failTo("write", path_);
  published_ = true;
}

void writeInPlace(const std::filesystem::path& path, std::string_view bytes) {
  const Descriptor device(open(path.c_str(), O_WRONLY | O_CLOEXEC));
  if (device.number() < 0) failTo("write", path);
  writeAll(device, bytes, path);
}

}  // namespace pounce
