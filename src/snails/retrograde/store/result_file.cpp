#include "snails/retrograde/store/result_file.hpp"

#include <fmt/format.h>

#include <cstring>

#include "snails/retrograde/kernel/kernel.hpp"

namespace pounce::snails::retrograde {
namespace {

template <class Number>
Number numberAt(std::string_view bytes, std::size_t offset) {
  Number number;
  std::memcpy(&number, &bytes[offset], sizeof number);
  return number;
}

}  // namespace

std::uint64_t chunkChecksum(std::string_view bytes, Material phase, std::uint64_t block,
                            std::uint64_t chunk) {
  const auto armies = static_cast<std::uint64_t>(phase.id());
  return checksumOf(bytes, armies << 32 | block << 16 | chunk);
}

ResultFile::ResultFile(const Catalogue& catalogue, Material phase)
    : Blocks(phase, catalogue.rowsOf(phase)),
      reader_(sourceInFile(catalogue.pathOf(phase)), catalogue.pathOf(phase), resultFileKind),
      offsets_{resultHeadBytes(columns().size())} {
  constexpr std::size_t endsAt = resultHeadBytes(0) / wordBytes - 1;
  header_ = numberAt<ResultHeader>(bytesOf(reader_.words(0, endsAt)), 2 * wordBytes);
  if (header_.material != static_cast<std::uint64_t>(phase.id())) {
    fail("it holds another ending than its name says");
  }
  const std::vector<std::uint64_t> head = reader_.words(0, offsets_[0] / wordBytes);
  if (head.back() != checksumOf(bytesOf(std::span(head).first(head.size() - 1)))) {
    fail("its directory fails its checksum");
  }
  offsets_.insert(offsets_.end(), head.begin() + endsAt, head.end() - 1);
  reader_.requireSize(offsets_.back());
}

bool ResultFile::attackerWins(const Position& position, ChunkCache& cache) const {
  const Bit bit = locate(position);
  if (!bit.place.exists()) return true;
  const std::uint64_t chunk = bit.place.word() / chunkWords;
  const Bitboard safe =
      cache.use((chunk << 16 | bit.block) * Material::idCount + material().id(),
                [&](auto& words) { unpack(bit.block, chunk, words.data()); },
                [&](const auto& words) { return words[bit.place.word() % chunkWords]; });
  return !contains(safe, bit.snail);
}

std::string ResultFile::readRecord(std::size_t block, std::uint64_t begin,
                                   std::uint64_t end) const {
  if (offsets_[block] + end > offsets_[block + 1]) {
    fail(fmt::format("the directory of block {} points outside it", block));
  }
  return reader_.bytes(offsets_[block] + begin, offsets_[block] + end);
}

void ResultFile::forEachFrame(
    std::size_t block, std::size_t first, std::size_t end,
    const std::function<void(std::size_t, std::string_view)>& visit) const {
  if (first == end) return;
  constexpr std::size_t entry = sizeof(std::uint32_t);
  const std::string directory = readRecord(block, first * entry, (end + 1) * entry);
  const auto startOf = [&](std::size_t chunk) {
    return numberAt<std::uint32_t>(directory, (chunk - first) * entry);
  };
  const std::string frames = readRecord(block, startOf(first), startOf(end));
  std::string_view rest = frames;
  for (std::size_t chunk = first; chunk < end; ++chunk) {
    const std::string_view stored = rest.substr(0, startOf(chunk + 1) - startOf(chunk));
    rest.remove_prefix(stored.size());
    const std::string_view frame = stored.substr(std::min(stored.size(), sizeof(std::uint64_t)));
    if (frame.empty() ||
        numberAt<std::uint64_t>(stored, 0) != chunkChecksum(frame, material(), block, chunk)) {
      fail(fmt::format("chunk {} of block {} fails its checksum", chunk, block));
    }
    visit(chunk, frame);
  }
}

std::size_t ResultFile::wordsIn(std::size_t chunk) const {
  return std::min(chunkWords, rows().blockWords() - chunk * chunkWords);
}

std::uint64_t ResultFile::unpackFrame(std::string_view frame, std::size_t block, std::size_t chunk,
                                      std::span<Bitboard> words) const {
  std::array<char, mostChunkBytes> content;
  const std::optional<std::size_t> size =
      decompress(frame, std::as_writable_bytes(std::span(content)));
  if (!size || !decodeChunk({content.data(), *size}, words)) {
    fail(fmt::format("chunk {} of block {} does not unpack", chunk, block));
  }
  return chunkChecksum({content.data(), *size}, material(), block, chunk);
}

std::uint64_t ResultFile::unpack(std::size_t block, std::size_t chunk, Bitboard* words) const {
  std::uint64_t checksum = 0;
  forEachFrame(block, chunk, chunk + 1, [&](std::size_t, std::string_view frame) {
    checksum = unpackFrame(frame, block, chunk, {words, wordsIn(chunk)});
  });
  return checksum;
}

std::uint64_t ResultFile::unpackBlock(std::size_t block, Bitboard* words) const {
  std::uint64_t checksum = 0;
  const auto unpackChunk = [&](std::size_t chunk, std::string_view frame) {
    const std::span legal(words + chunk * chunkWords, wordsIn(chunk));
    fillLegal(rows(), columns()[block], legal, chunk * chunkRows);
    std::array<Bitboard, chunkWords> safe;
    checksum += unpackFrame(frame, block, chunk, {safe.data(), legal.size()});
    for (std::size_t i = 0; i < legal.size(); ++i) legal[i] &= safe[i];
  };
  forEachFrame(block, 0, chunksFor(rows().size()), unpackChunk);
  return checksum;
}

const Bitboard* ResultFile::read(std::size_t block, BlockBuffers& buffers) const {
  Bitboard* words = buffers.unpacked.reserve(rows().blockWords());
  unpackBlock(block, words);
  return words;
}

void ResultFile::checkFrames(std::size_t block) const {
  forEachFrame(block, 0, chunksFor(rows().size()), [](std::size_t, std::string_view) {});
}

}  // namespace pounce::snails::retrograde
