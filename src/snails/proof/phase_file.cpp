#include "snails/proof/phase_file.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pounce::snails::proof {
namespace {

using retrograde::bytesOf;
using retrograde::checksumOf;

constexpr std::size_t wordBytes = sizeof(std::uint64_t);
constexpr std::size_t wordsPerPlacement = 3;

enum HeaderWord : std::size_t { materialAt = 2, fingerprintAt, rowsAt, headerWords };

}  // namespace

std::filesystem::path phasePath(const std::filesystem::path& folder, Material material) {
  return folder / (material.name() + ".ppf");
}

PhaseFile::PhaseFile(const std::filesystem::path& path, Material material)
    : material_(material),
      columns_(material.blue),
      reader_(sourceInFile(path), path, phaseFileKind) {
  const std::vector<std::uint64_t> header = reader_.words(0, headerWords);
  const std::uint64_t rows = std::min(header[rowsAt], bytes());
  const std::uint64_t chunks = rows * columns_.chunks();
  std::vector<std::uint64_t> summed = reader_.words(0, headerWords + rows * wordsPerPlacement);
  for (std::size_t at = headerWords; at < summed.size(); at += wordsPerPlacement) {
    rows_.push_back({lowest(summed[at] | Bitboard{1} << 63), summed[at + 1], summed[at + 2]});
  }
  offsets_ = {summed.size() * wordBytes};
  const std::vector<std::uint64_t> directory =
      reader_.words(bytes() - (2 * chunks + 1) * wordBytes, 2 * chunks + 1);
  offsets_.insert(offsets_.end(), directory.begin(), directory.begin() + chunks);
  hashes_.assign(directory.begin() + chunks, directory.end() - 1);
  summed.insert(summed.end(), hashes_.begin(), hashes_.end());
  checksum_ = directory.back();
  if (checksum_ != checksumOf(bytesOf(summed)))
    reader_.fail("it is cut short, or its directory fails its checksum");
  if (header[materialAt] != static_cast<std::uint64_t>(material.id())) {
    reader_.fail("it holds other armies than its name says");
  }
  fingerprint_ = header[fingerprintAt];
}

std::optional<PhaseFile::Slot> PhaseFile::locate(const Oriented& position) const {
  const auto row = std::lower_bound(rows_.begin(), rows_.end(), position.defender);
  if (row == rows_.end() || *row != position.defender) return std::nullopt;
  const std::size_t column = columns_.numberOf(position.attacker);
  return Slot{(row - rows_.begin()) * columns_.chunks() + column / mostChunkWords,
              column % mostChunkWords};
}

std::vector<Bitboard> PhaseFile::unpack(std::size_t chunk) const {
  std::vector<Bitboard> words(columns_.wordsIn(chunk % columns_.chunks()));
  const std::span room = std::as_writable_bytes(std::span(words));
  if (retrograde::decompress(frame(chunk), room) != room.size() ||
      checksumOf(bytesOf(words)) != hashes_[chunk]) {
    reader_.fail(fmt::format("chunk {} fails its checksum", chunk));
  }
  return words;
}

std::string PhaseFile::frame(std::size_t chunk) const {
  return reader_.bytes(offsets_[chunk], offsets_[chunk + 1]);
}

void PhaseFile::checkAll(const ThreadPool& pool) const {
  const auto check = [&](std::size_t chunk, std::size_t end) {
    for (; chunk < end; ++chunk) unpack(chunk);
  };
  pool.forEachRange(chunkCount(), 16, check, material_.name() + ": checking");
}

}  // namespace pounce::snails::proof
