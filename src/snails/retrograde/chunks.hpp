// What the files of tables and proofs have in common. Each begins with eight bytes that name its
// kind and a word with its format, and holds its data in compressed chunks with checksums.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace pounce::snails::retrograde {

static_assert(std::endian::native == std::endian::little, "words are copied as they lie in memory");

inline constexpr std::size_t wordBytes = sizeof(std::uint64_t);

inline std::string_view bytesOf(std::span<const std::uint64_t> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

/// XXH3 with 64 bits. The seed tells apart equal bytes that belong in different places.
std::uint64_t checksumOf(std::string_view bytes, std::uint64_t seed = 0);

/// Returns one zstd frame. If `shortestMatch` is 0, zstd takes the level's own minimum.
std::string compress(std::string_view content, int level, int shortestMatch = 0);
/// Returns the content's size, or nothing if the frame is malformed or the room too small.
std::optional<std::size_t> decompress(std::string_view frame, std::span<std::byte> room);

struct FileKind {
  std::string_view magic;    ///< Its first eight bytes.
  std::uint64_t format;      ///< The newest that this release reads.
  std::string_view family;   ///< As in "the newer result format".
  std::string_view article;  ///< As in "it does not begin like a result table".
  std::string_view remedy;   ///< What to do once a damaged file is deleted.

  /// The first two words of a new file.
  std::vector<std::uint64_t> opening() const;
};

/// Reads a file of one `FileKind`, and throws a `DamagedFileError` that names whatever is wrong
/// with it. Any number of threads may read at once.
class ChunkReader {
 public:
  /// Checks the kind and the format. The kind must outlive this, and `name` is for messages.
  ChunkReader(ByteSource source, std::string name, const FileKind& kind);

  std::uint64_t size() const { return source_.size; }
  /// The offsets are checked, since they may have been read from a damaged file.
  std::string bytes(std::uint64_t begin, std::uint64_t end) const;
  std::vector<std::uint64_t> words(std::uint64_t offset, std::uint64_t count) const;
  /// Fails unless the file has the size that its header records.
  void requireSize(std::uint64_t recorded) const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  ByteSource source_;
  std::string name_;
  const FileKind* kind_;
};

}  // namespace pounce::snails::retrograde
