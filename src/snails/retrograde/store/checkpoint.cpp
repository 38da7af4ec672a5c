#include "snails/retrograde/store/checkpoint.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/retrograde/chunks.hpp"

namespace pounce::snails::retrograde {

Checkpoint::Checkpoint(const std::filesystem::path& path, std::uint64_t content,
                       std::size_t blockWords)
    : file_(path), content_(mixBits(content)), blockWords_(blockWords) {}

// Whole pages, so that writing one block never reads or rewrites a part of another, even
// from another machine over NFS.
std::uint64_t Checkpoint::bytesFor(std::size_t blocks, std::size_t blockWords) {
  static const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  return blocks * (((blockWords + 1) * sizeof(Bitboard) + page - 1) / page * page);
}

std::uint64_t Checkpoint::checksumOf(std::size_t block, const Bitboard* words) const {
  return retrograde::checksumOf(bytesOf({words, blockWords_}), content_ + block);
}

bool Checkpoint::read(std::size_t block, Bitboard* words) const {
  std::uint64_t checksum = 0;
  const auto bytes = std::as_writable_bytes(std::span(words, blockWords_));
  return file_.readAt(offsetOf(block) + bytes.size(),
                      std::as_writable_bytes(std::span(&checksum, 1))) &&
         checksum != 0 && file_.readAt(offsetOf(block), bytes) &&
         checksum == checksumOf(block, words);
}

void Checkpoint::readBack(std::size_t block, Bitboard* words) const {
  if (read(block, words)) return;
  throw DamagedFileError(fmt::format("{} was changed while it was in use; run the build again",
                                     printable(file_.path().string())));
}

void Checkpoint::write(std::size_t block, const Bitboard* words) const {
  const std::uint64_t checksum = checksumOf(block, words);
  const auto bytes = std::as_bytes(std::span(words, blockWords_));
  file_.writeAt(offsetOf(block), bytes);
  file_.writeAt(offsetOf(block) + bytes.size(), std::as_bytes(std::span(&checksum, 1)));
}

}  // namespace pounce::snails::retrograde
