#include "snails/retrograde/store/checkpoint.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/retrograde/chunks.hpp"

namespace pounce::snails::retrograde {

Checkpoint::Checkpoint(const std::filesystem::path& path, Material phase, std::size_t blockWords)
    : file_(path),
      seed_(mixBits(std::uint64_t{blockWords} * Material::idCount + phase.id())),
      blockWords_(blockWords) {}

// A slot is made of whole pages, so that writing one block never reads or rewrites a part of
// another, even from another machine over NFS.
std::uint64_t Checkpoint::bytesFor(std::size_t blocks, std::size_t blockWords) {
  static const auto page = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  return blocks * (((PackedBlock::mostWords(blockWords) + 1) * wordBytes + page - 1) / page * page);
}

std::uint64_t Checkpoint::checksumOf(std::size_t block, PackedBlock packed) const {
  return retrograde::checksumOf(bytesOf(packed.data()), seed_ + block);
}

std::optional<PackedBlock> Checkpoint::read(std::size_t block, Bitboard* room) const {
  std::array<std::uint64_t, 2> head{};
  if (!file_.readAt(offsetOf(block), std::as_writable_bytes(std::span(head)))) return {};
  const auto [checksum, size] = head;
  if (size == 0 || size > PackedBlock::mostWords(blockWords_)) return {};
  const std::span words(room, static_cast<std::size_t>(size));
  const bool isWhole = file_.readAt(offsetOf(block) + wordBytes, std::as_writable_bytes(words)) &&
                       words[0] == size && checksum == checksumOf(block, PackedBlock(room));
  return isWhole ? std::optional(PackedBlock(room)) : std::nullopt;
}

PackedBlock Checkpoint::readBack(std::size_t block, Bitboard* room) const {
  if (const std::optional<PackedBlock> packed = read(block, room)) return *packed;
  throw DamagedFileError(fmt::format("{} was changed while it was in use; run the build again",
                                     printable(file_.path().string())));
}

void Checkpoint::write(std::size_t block, PackedBlock packed) const {
  const std::uint64_t checksum = checksumOf(block, packed);
  file_.writeAt(offsetOf(block) + wordBytes, std::as_bytes(packed.data()));
  file_.writeAt(offsetOf(block), std::as_bytes(std::span(&checksum, 1)));
}

}  // namespace pounce::snails::retrograde
