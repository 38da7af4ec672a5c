#include "snails/retrograde/slab_file.hpp"

#include <fmt/format.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::retrograde {

SlabFile::SlabFile(const std::filesystem::path& path, std::uint64_t content, std::size_t slabWords)
    : file_(path), content_(mixBits(content)), slabWords_(slabWords) {}

// Whole pages, so that writing one slab never reads or rewrites a part of another, even
// from another machine over NFS.
std::uint64_t SlabFile::bytesFor(std::size_t slabs, std::size_t slabWords) {
  static const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  return slabs * (((slabWords + 1) * sizeof(Bitboard) + page - 1) / page * page);
}

std::uint64_t SlabFile::checksumOf(std::size_t slab, const Bitboard* words) const {
  return XXH3_64bits_withSeed(words, slabWords_ * sizeof(Bitboard), content_ + slab);
}

bool SlabFile::read(std::size_t slab, Bitboard* words) const {
  std::uint64_t checksum = 0;
  const auto bytes = std::as_writable_bytes(std::span(words, slabWords_));
  return file_.readAt(offsetOf(slab) + bytes.size(),
                      std::as_writable_bytes(std::span(&checksum, 1))) &&
         checksum != 0 && file_.readAt(offsetOf(slab), bytes) &&
         checksum == checksumOf(slab, words);
}

void SlabFile::readBack(std::size_t slab, Bitboard* words) const {
  if (read(slab, words)) return;
  throw DamagedFileError(fmt::format("{} was changed while it was in use; run the build again",
                                     printable(file_.path().string())));
}

void SlabFile::write(std::size_t slab, const Bitboard* words) const {
  const std::uint64_t checksum = checksumOf(slab, words);
  const auto bytes = std::as_bytes(std::span(words, slabWords_));
  file_.writeAt(offsetOf(slab), bytes);
  file_.writeAt(offsetOf(slab) + bytes.size(), std::as_bytes(std::span(&checksum, 1)));
}

}  // namespace pounce::snails::retrograde
