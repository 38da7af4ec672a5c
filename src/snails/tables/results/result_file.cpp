#include "snails/tables/results/result_file.hpp"

#include <fmt/format.h>

#include <cstring>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/retrograde/kernel.hpp"
#include "snails/retrograde/zstd_contexts.hpp"
#include "snails/tables/results/chunk.hpp"

namespace pounce::snails::tables {
namespace {

template <class Number>
Number numberAt(std::string_view bytes, std::size_t offset) {
  Number number;
  std::memcpy(&number, &bytes[offset], sizeof number);
  return number;
}

}  // namespace

ResultFile::ResultFile(const std::filesystem::path& folder, Material phase)
    : Slabs(phase),
      path_(resultPath(folder, phase)),
      source_(sourceInFile(path_)),
      offsets_{resultHeadBytes(columns().size())} {
  const std::string head = source_.read(0, resultHeadBytes(columns().size()));
  if (head.size() < sizeof header_) fail("it is cut short");
  header_ = numberAt<ResultHeader>(head, 0);
  if (header_.magic != resultMagic) fail("it does not begin like a result table");
  if (header_.format > resultFormat) {
    throw DamagedFileError(
        fmt::format("{} is in the newer result format {}, and this Pounce reads format {}",
                    printable(path_.string()), header_.format, resultFormat));
  }
  if (header_.material != static_cast<std::uint64_t>(phase.id())) {
    fail("it holds another ending than its name says");
  }
  if (head.size() < offsets_[0]) fail("it is cut short");
  const std::size_t summed = head.size() - sizeof(std::uint64_t);
  if (numberAt<std::uint64_t>(head, summed) != headChecksum({head.data(), summed})) {
    fail("its directory fails its checksum");
  }
  for (std::size_t at = sizeof header_; at < summed; at += sizeof(std::uint64_t)) {
    offsets_.push_back(numberAt<std::uint64_t>(head, at));
  }
  if (offsets_.back() > source_.size) fail("it is cut short");
  if (offsets_.back() < source_.size) fail("it goes on past its end");
}

void ResultFile::fail(std::string_view cause) const {
  throw DamagedFileError(fmt::format("{} is damaged: {}; delete it and build it again",
                                     printable(path_.string()), cause));
}

std::string ResultFile::readRecord(std::size_t slab, std::uint64_t begin, std::uint64_t end) const {
  if (begin > end || offsets_[slab] + end > std::min(offsets_[slab + 1], source_.size)) {
    fail(fmt::format("the directory of slab {} points outside it", slab));
  }
  std::string bytes = source_.read(offsets_[slab] + begin, end - begin);
  if (bytes.size() != end - begin) fail("it is cut short");
  return bytes;
}

void ResultFile::forEachFrame(
    std::size_t slab, std::size_t first, std::size_t last,
    const std::function<void(std::size_t, std::string_view)>& visit) const {
  constexpr std::size_t entry = sizeof(std::uint32_t);
  const std::string directory = readRecord(slab, first * entry, (last + 2) * entry);
  const auto startOf = [&](std::size_t chunk) {
    return numberAt<std::uint32_t>(directory, (chunk - first) * entry);
  };
  const std::string frames = readRecord(slab, startOf(first), startOf(last + 1));
  std::string_view rest = frames;
  for (std::size_t chunk = first; chunk <= last; ++chunk) {
    const std::string_view stored = rest.substr(0, startOf(chunk + 1) - startOf(chunk));
    rest.remove_prefix(stored.size());
    const std::string_view frame = stored.substr(std::min(stored.size(), sizeof(std::uint64_t)));
    if (frame.empty() ||
        numberAt<std::uint64_t>(stored, 0) != chunkChecksum(frame, material(), slab, chunk)) {
      fail(fmt::format("chunk {} of slab {} fails its checksum", chunk, slab));
    }
    visit(chunk, frame);
  }
}

std::size_t ResultFile::wordsIn(std::size_t chunk) const {
  return std::min(chunkWords, rows().slabWords() - chunk * chunkWords);
}

std::uint64_t ResultFile::unpackFrame(std::string_view frame, std::size_t slab, std::size_t chunk,
                                      std::span<Bitboard> words) const {
  std::array<char, mostChunkBytes> content;
  const std::size_t size = ZSTD_decompressDCtx(threadDecompressor(), content.data(), content.size(),
                                               frame.data(), frame.size());
  if (ZSTD_isError(size) != 0 || !decodeChunk({content.data(), size}, words)) {
    fail(fmt::format("chunk {} of slab {} does not unpack", chunk, slab));
  }
  return chunkChecksum({content.data(), size}, material(), slab, chunk);
}

std::uint64_t ResultFile::unpack(std::size_t slab, std::size_t chunk, Bitboard* words) const {
  std::uint64_t checksum = 0;
  forEachFrame(slab, chunk, chunk, [&](std::size_t, std::string_view frame) {
    checksum = unpackFrame(frame, slab, chunk, {words, wordsIn(chunk)});
  });
  return checksum;
}

std::uint64_t ResultFile::unpackSlab(std::size_t slab, Bitboard* words) const {
  std::uint64_t checksum = 0;
  const auto unpackChunk = [&](std::size_t chunk, std::string_view frame) {
    const std::span legal(words + chunk * chunkWords, wordsIn(chunk));
    fillLegal(rows(), columns()[slab], legal, chunk * chunkRows);
    std::array<Bitboard, chunkWords> safe;
    checksum += unpackFrame(frame, slab, chunk, {safe.data(), legal.size()});
    for (std::size_t i = 0; i < legal.size(); ++i) legal[i] &= safe[i];
  };
  forEachFrame(slab, 0, chunksFor(rows().size()) - 1, unpackChunk);
  return checksum;
}

const Bitboard* ResultFile::read(std::size_t slab, retrograde::SlabBuffer& buffer) const {
  Bitboard* words = buffer.reserve(rows().slabWords());
  unpackSlab(slab, words);
  return words;
}

void ResultFile::checkFrames(std::size_t slab) const {
  forEachFrame(slab, 0, chunksFor(rows().size()) - 1, [](std::size_t, std::string_view) {});
}

}  // namespace pounce::snails::tables
