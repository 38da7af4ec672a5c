#include "snails/tables/store/format.hpp"

#include <fmt/format.h>

namespace pounce::snails::tables {
namespace {

using retrograde::bytesOf;
using retrograde::checksumOf;

constexpr retrograde::FileKind tableKind{"POUNCETB", 1, "table", "a table", "build it again"};
constexpr std::size_t wordSize = sizeof(std::uint64_t);
constexpr std::size_t wordsPerEntry = 2;

/// The words that open the header. The statistics and the header's own checksum follow.
enum HeaderWord : std::size_t {
  magicWord,
  versionWord,
  headerLengthWord,
  fileSizeWord,
  materialWord,
  checksumWord,
  firstStatsWord
};

std::vector<std::uint64_t> headerOf(const TableHeader& header, std::uint64_t bytesAfter) {
  std::vector<std::uint64_t> words = tableKind.opening();
  words.resize(firstStatsWord);
  for (const Side side : header.material.storedSides()) {
    const TableStats& stats = header.stats[side];
    for (const std::uint64_t word : {stats.legal, stats.longestWinAt}) words.push_back(word);
    words.push_back(stats.mates.size());
    words.insert(words.end(), stats.mates.begin(), stats.mates.end());
  }
  words[headerLengthWord] = words.size() + 1;
  words[fileSizeWord] = words[headerLengthWord] * wordSize + bytesAfter;
  words[materialWord] = header.material.id();
  words[checksumWord] = header.checksum;
  words.push_back(checksumOf(bytesOf(words)));
  return words;
}

}  // namespace

std::uint64_t chunkChecksum(std::string_view bytes, Material material, std::uint64_t chunk) {
  return checksumOf(bytes, chunk * Material::idCount + material.id());
}

std::string assembleFile(const TableHeader& header, const std::vector<std::string>& frames) {
  std::uint64_t frameBytes = 0;
  for (const std::string& frame : frames) frameBytes += frame.size();
  std::vector<std::uint64_t> words =
      headerOf(header, frames.size() * wordsPerEntry * wordSize + frameBytes);
  std::uint64_t end = words[fileSizeWord] - frameBytes;
  for (std::size_t chunk = 0; chunk < frames.size(); ++chunk) {
    words.push_back(end += frames[chunk].size());
    words.push_back(chunkChecksum(frames[chunk], header.material, chunk));
  }
  std::string file;
  file.reserve(end);
  file += bytesOf(words);
  for (const std::string& frame : frames) file += frame;
  return file;
}

FileReader::FileReader(ByteSource source, std::string name, Material material, std::uint64_t chunks)
    : file_(std::move(source), std::move(name), tableKind) {
  loadHeader();
  if (word(materialWord) != static_cast<std::uint64_t>(material.id())) {
    fail("it holds another ending than its name says");
  }
  header_.material = material;
  header_.checksum = word(checksumWord);
  std::uint64_t next = firstStatsWord;
  header_.stats.red = readStats(next);
  header_.stats.blue = material.isSymmetric() ? header_.stats.red : readStats(next);
  if (next + 1 != word(headerLengthWord)) fail("its header is malformed");
  words_ = file_.words(0, word(headerLengthWord) + chunks * wordsPerEntry);
}

std::string FileReader::frame(std::uint64_t chunk) const {
  const std::uint64_t entry = word(headerLengthWord) + chunk * wordsPerEntry;
  const std::uint64_t begin = chunk == 0 ? words_.size() * wordSize : word(entry - wordsPerEntry);
  std::string frame = file_.bytes(begin, word(entry));
  if (chunkChecksum(frame, header_.material, chunk) != word(entry + 1)) {
    fail(fmt::format("chunk {} fails its checksum", chunk));
  }
  return frame;
}

std::uint64_t FileReader::word(std::uint64_t index) const {
  if (index >= words_.size()) fail("its header is malformed");
  return words_[index];
}

void FileReader::loadHeader() {
  const std::uint64_t length = file_.words(0, firstStatsWord)[headerLengthWord];
  words_ = file_.words(0, length);
  const std::uint64_t recorded = word(length - 1);
  if (recorded != checksumOf(bytesOf(std::span(words_).first(length - 1)))) {
    fail("its header fails its checksum");
  }
  file_.requireSize(word(fileSizeWord));
}

TableStats FileReader::readStats(std::uint64_t& next) const {
  TableStats stats;
  stats.legal = word(next++);
  stats.longestWinAt = word(next++);
  for (std::uint64_t rest = word(next++); rest > 0; --rest) stats.mates.push_back(word(next++));
  return stats;
}

}  // namespace pounce::snails::tables
