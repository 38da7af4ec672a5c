#include "snails/proof/phase_file.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <cstring>

#include "base/resources.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/proof/dense/kernel/columns.hpp"
#include "snails/retrograde/zstd_contexts.hpp"

namespace pounce::snails::proof {
namespace {

static_assert(std::endian::native == std::endian::little, "words are copied as they lie in memory");

constexpr std::uint64_t proofMagic = 0x4650'4543'4e55'4f50;  // "POUNCEPF"
constexpr std::size_t wordBytes = sizeof(std::uint64_t);
constexpr std::size_t wordsPerPlacement = 3;
constexpr std::size_t chunkWords = mostChunkWords;
constexpr int compressionLevel = 3;

enum HeaderWord : std::size_t { magicAt, formatAt, materialAt, recipeAt, rowsAt, headerWords };

std::size_t chunksPerRow(const Columns& columns) {
  return (columns.count() + chunkWords - 1) / chunkWords;
}

std::size_t wordsInChunk(const Columns& columns, std::size_t chunk) {
  return std::min(chunkWords, columns.count() - chunk * chunkWords);
}

std::string_view bytesOf(std::span<const std::uint64_t> words) {
  return {reinterpret_cast<const char*>(words.data()), words.size_bytes()};
}

std::uint64_t hashOf(std::span<const std::uint64_t> words) {
  return XXH3_64bits(words.data(), words.size_bytes());
}

/// A row's words without padding. The bits of illegal positions mean nothing in a file, so each
/// word repeats an earlier one where the two differ only in those.
std::vector<Bitboard> storedWords(const Phase& phase, std::size_t row) {
  const Columns& columns = phase.columns();
  const std::size_t lanes = columns.lanes->size();
  std::vector<Bitboard> stored(columns.count());
  std::size_t column = 0;
  for (std::size_t block = 0; block < columns.blocks->size(); ++block) {
    fillLegal(phase.rows()[row], columns, block, &stored[column]);
    for (const Bitboard safe : std::span(phase.words(row) + block * columns.blockWords, lanes)) {
      const Bitboard legal = stored[column];
      const Bitboard previous = column > 0 ? stored[column - 1] : 0;
      const Bitboard above = block > 0 ? stored[column - lanes] : 0;
      Bitboard word = safe == 0 ? 0 : safe | (wholeBoard & ~legal);
      if (safe == legal) word = wholeBoard;
      if ((above & legal) == safe) word = above;
      if ((previous & legal) == safe) word = previous;
      stored[column++] = word;
    }
  }
  return stored;
}

struct PackedChunk {
  std::string frame;
  std::uint64_t hash = 0;
};

PackedChunk pack(std::span<const Bitboard> words) {
  std::string frame(ZSTD_compressBound(words.size_bytes()), '\0');
  const std::size_t size = ZSTD_compressCCtx(threadCompressor(), frame.data(), frame.size(),
                                             words.data(), words.size_bytes(), compressionLevel);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return {frame.substr(0, size), hashOf(words)};
}

}  // namespace

std::filesystem::path phasePath(const std::filesystem::path& folder, Material material) {
  return folder / (material.name() + ".ppf");
}

void writePhase(Draft& draft, const Phase& phase, std::uint64_t recipe, const ThreadPool& pool) {
  const Columns& columns = phase.columns();
  const std::size_t rows = phase.rows().size();
  std::vector<std::uint64_t> summed{
      proofMagic, proofFormat, static_cast<std::uint64_t>(phase.material().id()), recipe, rows};
  for (const Placement& row : phase.rows()) {
    summed.insert(summed.end(), {row.snail.bit(), row.rabbits, row.cats});
  }
  draft.append(bytesOf(summed));
  std::uint64_t offset = summed.size() * wordBytes;

  std::vector<std::uint64_t> directory;
  const std::size_t perRow = chunksPerRow(columns);
  const std::size_t batch = (std::size_t{1} << 24) / columns.rowWords();
  const std::string stage = phase.material().name() + ": writing";
  for (std::size_t first = 0; first < rows; first += batch) {
    checkpoint(pool.budget(), {stage, first, rows});
    std::vector<PackedChunk> chunks(std::min(batch, rows - first) * perRow);
    pool.forEachRange(chunks.size() / perRow, 1, [&](std::size_t row, std::size_t) {
      const std::vector<Bitboard> words = storedWords(phase, first + row);
      for (std::size_t chunk = 0; chunk < perRow; ++chunk) {
        chunks[row * perRow + chunk] =
            pack({&words[chunk * chunkWords], wordsInChunk(columns, chunk)});
      }
    });
    std::string frames;
    for (const PackedChunk& chunk : chunks) {
      frames += chunk.frame;
      directory.push_back(offset += chunk.frame.size());
      summed.push_back(chunk.hash);
    }
    draft.append(frames);
  }
  directory.insert(directory.end(), summed.end() - std::ssize(directory), summed.end());
  directory.push_back(hashOf(summed));
  draft.publish(bytesOf(directory));
}

PhaseFile::PhaseFile(std::filesystem::path path, Material material)
    : path_(std::move(path)),
      material_(material),
      columns_(Columns::of(material.blue)),
      source_(sourceInFile(path_)) {
  const std::vector<std::uint64_t> header = readWords(0, headerWords);
  if (header[magicAt] != proofMagic) fail("it does not begin like a part of a proof");
  if (header[formatAt] > proofFormat) {
    throw DamagedFileError(
        fmt::format("{} is in the newer proof format {}, and this Pounce reads format {}",
                    printable(path_.string()), header[formatAt], proofFormat));
  }
  const std::uint64_t rows = std::min(header[rowsAt], bytes());
  const std::uint64_t chunks = rows * chunksPerRow(columns_);
  std::vector<std::uint64_t> summed = readWords(0, headerWords + rows * wordsPerPlacement);
  for (std::size_t at = headerWords; at < summed.size(); at += wordsPerPlacement) {
    rows_.push_back({lowest(summed[at] | Bitboard{1} << 63), summed[at + 1], summed[at + 2]});
  }
  offsets_ = {summed.size() * wordBytes};
  const std::vector<std::uint64_t> directory =
      readWords(bytes() - (2 * chunks + 1) * wordBytes, 2 * chunks + 1);
  offsets_.insert(offsets_.end(), directory.begin(), directory.begin() + chunks);
  hashes_.assign(directory.begin() + chunks, directory.end() - 1);
  summed.insert(summed.end(), hashes_.begin(), hashes_.end());
  checksum_ = directory.back();
  if (checksum_ != hashOf(summed)) fail("it is cut short, or its directory fails its checksum");
  if (header[materialAt] != static_cast<std::uint64_t>(material.id())) {
    fail("it holds other armies than its name says");
  }
  recipe_ = header[recipeAt];
}

std::optional<PhaseFile::Slot> PhaseFile::locate(const Oriented& position) const {
  const auto row = std::lower_bound(rows_.begin(), rows_.end(), position.defender);
  if (row == rows_.end() || *row != position.defender) return std::nullopt;
  const std::size_t column = columns_.columnOf(position.attacker.cats, position.attacker.rabbits);
  return Slot{(row - rows_.begin()) * chunksPerRow(columns_) + column / chunkWords,
              column % chunkWords};
}

std::vector<Bitboard> PhaseFile::unpack(std::size_t chunk) const {
  const std::size_t perRow = chunksPerRow(columns_);
  std::vector<Bitboard> words(wordsInChunk(columns_, chunk % perRow));
  unpack(chunk / perRow, chunk % perRow, words.data());
  return words;
}

std::string PhaseFile::frame(std::size_t chunk) const {
  const std::uint64_t begin = std::min(offsets_[chunk], bytes());
  const std::uint64_t end = std::clamp(offsets_[chunk + 1], begin, bytes());
  return source_.read(begin, end - begin);
}

bool PhaseFile::covers(const Oriented& position) const {
  const std::optional<Slot> slot = locate(position);
  return slot && contains(unpack(slot->chunk)[slot->word], position.attacker.snail);
}

void PhaseFile::checkAll(const ThreadPool& pool) const {
  forEachRow(pool, "checking", [](std::size_t, std::span<const Bitboard>) {});
}

std::unique_ptr<Phase> PhaseFile::load(const ThreadPool& pool) const {
  auto phase = std::make_unique<Phase>(material_, rows_);
  const std::size_t lanes = columns_.lanes->size();
  forEachRow(pool, "reading", [&](std::size_t row, std::span<const Bitboard> stored) {
    for (std::size_t block = 0; block < columns_.blocks->size(); ++block) {
      Bitboard* words = phase->words(row) + block * columns_.blockWords;
      fillLegal(rows_[row], columns_, block, words);
      for (std::size_t lane = 0; lane < lanes; ++lane) words[lane] &= stored[block * lanes + lane];
    }
    phase->findLive(row);
  });
  return phase;
}

void PhaseFile::fail(std::string_view cause) const {
  throw DamagedFileError(fmt::format("{} is damaged: {}; delete it and build the proof again",
                                     printable(path_.string()), cause));
}

std::vector<std::uint64_t> PhaseFile::readWords(std::uint64_t offset, std::uint64_t count) const {
  if (offset > bytes() || count > (bytes() - offset) / wordBytes) fail("it is cut short");
  const std::string read = source_.read(offset, count * wordBytes);
  std::vector<std::uint64_t> words(count);
  std::memcpy(words.data(), read.data(), read.size());
  return words;
}

void PhaseFile::unpack(std::size_t row, std::size_t chunk, Bitboard* out) const {
  const std::size_t number = row * chunksPerRow(columns_) + chunk;
  const std::string packed = frame(number);
  const std::span words(out, wordsInChunk(columns_, chunk));
  if (ZSTD_decompressDCtx(threadDecompressor(), out, words.size_bytes(), packed.data(),
                          packed.size()) != words.size_bytes() ||
      hashOf(words) != hashes_[number]) {
    fail(fmt::format("chunk {} fails its checksum", number));
  }
}

void PhaseFile::forEachRow(
    const ThreadPool& pool, std::string_view stage,
    const std::function<void(std::size_t, std::span<const Bitboard>)>& visit) const {
  const auto work = [&](std::size_t begin, std::size_t end) {
    std::vector<Bitboard> words(columns_.count());
    for (std::size_t row = begin; row < end; ++row) {
      for (std::size_t chunk = 0; chunk < chunksPerRow(columns_); ++chunk) {
        unpack(row, chunk, &words[chunk * chunkWords]);
      }
      visit(row, words);
    }
  };
  pool.forEachRange(rows_.size(), 16, work, fmt::format("{}: {}", material_.name(), stage));
}

}  // namespace pounce::snails::proof
