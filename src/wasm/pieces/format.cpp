#include "wasm/pieces/format.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include <nlohmann/json.hpp>
#include <span>

#include "json/json.hpp"
#include "pounce/errors.hpp"
#include "snails/retrograde/chunks.hpp"

namespace pounce::wasm {
namespace {

namespace retrograde = snails::retrograde;

constexpr int piecesVersion = 1;
constexpr int indexCompressionLevel = 9;
constexpr std::size_t wordBytes = sizeof(std::uint64_t);
/// An index begins with its numbers of rows and of pieces. Each row and piece then takes three
/// words.
constexpr std::size_t indexHeaderWords = 2;

std::string hexOf(std::uint64_t checksum) { return fmt::format("{:016x}", checksum); }

std::uint64_t checksumIn(const Json& text) {
  return std::stoull(text.get<std::string>(), nullptr, 16);
}

}  // namespace

PieceId PieceId::of(std::string_view bytes) {
  return {retrograde::checksumOf(bytes), bytes.size()};
}

std::string PieceId::path() const { return hexOf(checksum).insert(2, "/") + ".bin"; }

PhaseIndex PhaseIndex::unpack(std::string_view file) {
  const std::uint64_t size = ZSTD_getFrameContentSize(file.data(), file.size());
  std::vector<std::uint64_t> words(size < ZSTD_CONTENTSIZE_ERROR ? size / wordBytes : 0);
  if (words.size() < indexHeaderWords ||
      retrograde::decompress(file, std::as_writable_bytes(std::span(words))) != size ||
      words.size() != indexHeaderWords + 3 * (words[0] + words[1])) {
    throw DamagedFileError("an index of the proof is malformed");
  }
  const std::size_t rowCount = words[0];
  const std::span rows = std::span(words).subspan(indexHeaderWords, 3 * rowCount);
  PhaseIndex index;
  index.rows.reserve(rowCount);
  for (std::size_t row = 0; row < rowCount; ++row) {
    index.rows.push_back(
        {snails::lowest(rows[row]), rows[rowCount + row], rows[2 * rowCount + row]});
  }
  for (std::size_t at = indexHeaderWords + rows.size(); at < words.size(); at += 3) {
    index.pieces.push_back({static_cast<std::size_t>(words[at]),
                            {words[at + 1], static_cast<std::size_t>(words[at + 2])}});
  }
  return index;
}

std::string PhaseIndex::pack() const {
  std::vector<std::uint64_t> words{rows.size(), pieces.size()};
  // The rows are stored one kind of animal at a time, which gives long runs that compress well.
  for (const auto& row : rows) words.push_back(row.snail.bit());
  for (const auto& row : rows) words.push_back(row.rabbits);
  for (const auto& row : rows) words.push_back(row.cats);
  for (const auto& [firstChunk, id] : pieces) {
    words.insert(words.end(), {firstChunk, id.checksum, id.size});
  }
  return retrograde::compress(retrograde::bytesOf(words), indexCompressionLevel);
}

Contents Contents::parse(std::string_view json) {
  const Json read = Json::parse(json);
  if (read.at("version") != piecesVersion) {
    throw DamagedFileError(fmt::format("the proof's pieces are of version {}, and not {}",
                                       read.at("version").dump(), piecesVersion));
  }
  Contents contents{checksumIn(read.at("checksum")),
                    snails::Position::fromFen(read.at("start").get<std::string>())};
  for (const auto& index : read.at("indexes").items()) {
    contents.indexes[index.key()] = {checksumIn(index.value().at(0)),
                                     index.value().at(1).get<std::size_t>()};
  }
  return contents;
}

std::string Contents::json() const {
  Json listed = Json::object();
  for (const auto& [phase, id] : indexes)
    listed[phase] = Json::array({hexOf(id.checksum), id.size});
  return Json{{"version", piecesVersion},
              {"checksum", hexOf(checksum)},
              {"start", start.fen()},
              {"indexes", listed}}
      .dump();
}

}  // namespace pounce::wasm
