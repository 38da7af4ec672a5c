#include "snails/retrograde/chunks.hpp"

#include <fmt/format.h>
#include <zstd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>
#include <memory>
#include <new>

#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::retrograde {
namespace {

/// Each thread keeps one context of each kind, since making one costs as much as a chunk.
template <auto create, auto destroy>
auto* threadContext() {
  using Context = std::remove_pointer_t<decltype(create())>;
  thread_local std::unique_ptr<Context, decltype(destroy)> context(nullptr, destroy);
  if (!context) context.reset(create());
  if (!context) throw std::bad_alloc();
  return context.get();
}

}  // namespace

std::uint64_t checksumOf(std::string_view bytes, std::uint64_t seed) {
  return XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed);
}

std::string compress(std::string_view content, int level, int shortestMatch) {
  ZSTD_CCtx* context = threadContext<ZSTD_createCCtx, ZSTD_freeCCtx>();
  ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context, ZSTD_c_minMatch, shortestMatch);
  thread_local std::string room;
  room.resize(std::max(room.size(), ZSTD_compressBound(content.size())));
  const std::size_t size =
      ZSTD_compress2(context, room.data(), room.size(), content.data(), content.size());
  // There is room for any content, so only an allocation can fail.
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return room.substr(0, size);
}

std::optional<std::size_t> decompress(std::string_view frame, std::span<std::byte> room) {
  const std::size_t size =
      ZSTD_decompressDCtx(threadContext<ZSTD_createDCtx, ZSTD_freeDCtx>(), room.data(), room.size(),
                          frame.data(), frame.size());
  return ZSTD_isError(size) != 0 ? std::nullopt : std::optional(size);
}

std::vector<std::uint64_t> FileKind::opening() const {
  std::vector<std::uint64_t> words{0, format};
  std::memcpy(words.data(), magic.data(), wordBytes);
  return words;
}

ChunkReader::ChunkReader(ByteSource source, std::string name, const FileKind& kind)
    : source_(std::move(source)), name_(std::move(name)), kind_(&kind) {
  if (!kind.magic.starts_with(source_.read(0, wordBytes))) {
    fail(fmt::format("it does not begin like {}", kind.article));
  }
  if (const std::uint64_t format = words(wordBytes, 1).front(); format > kind.format) {
    throw DamagedFileError(
        fmt::format("{} is in the newer {} format {}, and this Pounce reads format {}",
                    printable(name_), kind.family, format, kind.format));
  }
}

std::string ChunkReader::bytes(std::uint64_t begin, std::uint64_t end) const {
  if (begin > end || end > size()) fail("its directory points outside it");
  std::string read = source_.read(begin, end - begin);
  if (read.size() < end - begin) fail("it was cut short while in use");
  return read;
}

std::vector<std::uint64_t> ChunkReader::words(std::uint64_t offset, std::uint64_t count) const {
  if (offset > size() || count > (size() - offset) / wordBytes) fail("it is cut short");
  std::vector<std::uint64_t> numbers(count);
  const std::string read = bytes(offset, offset + count * wordBytes);
  if (count > 0) std::memcpy(numbers.data(), read.data(), read.size());
  return numbers;
}

void ChunkReader::requireSize(std::uint64_t recorded) const {
  if (size() == recorded) return;
  fail(fmt::format("it is {}: {} bytes instead of {}", size() < recorded ? "cut short" : "too long",
                   grouped(size()), grouped(recorded)));
}

void ChunkReader::fail(std::string_view cause) const {
  throw DamagedFileError(
      fmt::format("{} is damaged: {}; delete it and {}", printable(name_), cause, kind_->remedy));
}

}  // namespace pounce::snails::retrograde
