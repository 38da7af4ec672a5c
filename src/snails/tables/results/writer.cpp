#include "snails/tables/results/writer.hpp"

#include <cstring>
#include <thread>

#include "base/resources.hpp"
#include "snails/retrograde/kernel.hpp"
#include "snails/retrograde/zstd_contexts.hpp"
#include "snails/tables/results/chunk.hpp"

namespace pounce::snails::tables {
namespace {

struct SlabRecord {
  std::string bytes;
  std::uint64_t legal = 0;
  std::uint64_t notWon = 0;
  std::uint64_t checksum = 0;
};

template <class Number>
void appendNumber(std::string& bytes, const Number& number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

std::string_view compressChunk(std::string_view content, std::span<char> room) {
  constexpr int level = 1;
  const std::size_t size = ZSTD_compressCCtx(threadCompressor(), room.data(), room.size(),
                                             content.data(), content.size(), level);
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return {room.data(), size};
}

SlabRecord packSlab(const retrograde::Slabs& phase, std::size_t slab,
                    retrograde::SlabBuffer& buffer) {
  const retrograde::Rows& rows = phase.rows();
  const retrograde::Column& attacker = phase.columns()[slab];
  const std::span words(phase.read(slab, buffer), rows.slabWords());
  const std::size_t chunks = chunksFor(rows.size());
  SlabRecord record{std::string((chunks + 1) * sizeof(std::uint32_t), '\0')};
  const auto markStart = [&](std::size_t chunk) {
    const auto start = static_cast<std::uint32_t>(record.bytes.size());
    std::memcpy(&record.bytes[chunk * sizeof start], &start, sizeof start);
  };
  std::array<Bitboard, chunkWords> legalWords;
  std::array<char, mostChunkBytes + sizeof(Bitboard)> contentBytes;
  std::array<char, ZSTD_COMPRESSBOUND(mostChunkBytes)> frameBytes;
  for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
    const std::size_t first = chunk * chunkWords;
    const std::span safe = words.subspan(first, std::min(chunkWords, words.size() - first));
    const std::span legal(legalWords.data(), safe.size());
    fillLegal(rows, attacker, legal, chunk * chunkRows);
    record.legal += countImages(rows, attacker, legal, chunk * chunkRows);
    record.notWon += countImages(rows, attacker, safe, chunk * chunkRows);
    const std::string_view content(contentBytes.data(),
                                   encodeChunk(safe, legal, contentBytes.data()));
    record.checksum += chunkChecksum(content, phase.material(), slab, chunk);
    const std::string_view frame = compressChunk(content, frameBytes);
    markStart(chunk);
    appendNumber(record.bytes, chunkChecksum(frame, phase.material(), slab, chunk));
    record.bytes += frame;
  }
  markStart(chunks);
  return record;
}

/// A piece is a message of the place in the file, the number of bytes, and then the bytes.
enum PieceWord : std::size_t { pieceOffsetAt, pieceSizeAt, pieceBytesAt };

void sendToLeader(retrograde::Team& team, std::uint64_t offset, std::string_view bytes) {
  // The leader receives several pieces at a time, into memory that no plan counts.
  constexpr std::size_t mostPieceBytes = 128 << 10;
  for (std::size_t done = 0; done < bytes.size(); done += mostPieceBytes) {
    const std::string_view part = bytes.substr(done, mostPieceBytes);
    retrograde::Message piece(pieceBytesAt + part.size() / sizeof(std::uint64_t) + 1);
    piece[pieceOffsetAt] = offset + done;
    piece[pieceSizeAt] = part.size();
    std::memcpy(&piece[pieceBytesAt], part.data(), part.size());
    team.send(0, std::make_shared<const retrograde::Message>(std::move(piece)));
  }
}

void writeWhatOthersSend(const SharedFile& file, retrograde::Team& team, std::uint64_t bytesDue) {
  while (bytesDue > 0) {
    const std::optional<retrograde::Message> piece = team.receive();
    if (!piece) {
      std::this_thread::yield();
      continue;
    }
    const std::span bytes =
        std::as_bytes(std::span(*piece).subspan(pieceBytesAt)).first((*piece)[pieceSizeAt]);
    file.writeAt((*piece)[pieceOffsetAt], bytes);
    bytesDue -= bytes.size();
  }
}

}  // namespace

std::uint64_t countImages(const retrograde::Rows& rows, const retrograde::Column& attacker,
                          std::span<const Bitboard> words, std::size_t firstRow) {
  std::uint64_t count = 0;
  for (std::size_t line = 0; line < words.size() / retrograde::lineWords; ++line) {
    std::uint64_t inLine = 0;
    for (const Bitboard word : words.subspan(line * retrograde::lineWords, retrograde::lineWords)) {
      inLine += std::popcount(word & wholeBoard);
    }
    count += inLine * rows[firstRow + line].images();
  }
  return count * attacker.images;
}

std::size_t slabsPerWrite(const retrograde::Shares& shares, std::size_t threads) {
  return (4 * threads + shares.round() - 1) / shares.round() * shares.round();
}

void writeResults(const std::filesystem::path& path, const retrograde::Slabs& phase,
                  std::uint64_t losses, retrograde::Team& team, const ThreadPool& pool,
                  const std::string& stage) {
  std::optional<SharedFile> file;
  if (team.leads()) file.emplace(path);
  const std::size_t slabs = phase.columns().size();
  const retrograde::Shares shares(slabs, team.size());
  const std::size_t batch = slabsPerWrite(shares, team.sumOf(pool.size()));
  std::vector<retrograde::SlabBuffer> buffers(pool.size());
  std::vector<std::uint64_t> ends{resultHeadBytes(slabs)};
  std::uint64_t legal = 0;
  std::uint64_t notWon = 0;
  std::uint64_t checksum = 0;
  for (std::size_t first = 0; first < slabs; first += batch) {
    checkpoint(pool.budget(), {stage, first, slabs});
    std::vector<SlabRecord> records(std::min(batch, slabs - first));
    std::vector<std::uint64_t> sizes(records.size());
    pool.forEachRange(records.size(), 1, [&](std::size_t i, std::size_t) {
      if (shares.ownerOf(first + i) != team.rank()) return;
      records[i] = packSlab(phase, first + i, buffers[pool.threadIndex()]);
      sizes[i] = records[i].bytes.size();
    });
    // The slabs lie in their own order, so the file does not depend on who owns them.
    team.sum(sizes);
    std::uint64_t bytesOfOthers = 0;
    for (std::size_t i = 0; i < records.size(); ++i) {
      const std::string bytes = std::move(records[i].bytes);
      if (file) {
        file->writeAt(ends.back(), std::as_bytes(std::span(bytes)));
      } else {
        sendToLeader(team, ends.back(), bytes);
      }
      bytesOfOthers += sizes[i] - bytes.size();
      ends.push_back(ends.back() + sizes[i]);
      legal += records[i].legal;
      notWon += records[i].notWon;
      checksum += records[i].checksum;
    }
    if (file) writeWhatOthersSend(*file, team, bytesOfOthers);
    // The pieces are let go before more are packed.
    team.meet();
  }
  ResultHeader header{.material = static_cast<std::uint64_t>(phase.material().id())};
  header.legal = team.sumOf(legal) / retrograde::lineWords;
  header.wins = header.legal - team.sumOf(notWon) / retrograde::lineWords;
  header.losses = team.sumOf(losses);
  header.checksum = team.sumOf(checksum);
  if (file) {
    std::string head;
    appendNumber(head, header);
    for (const std::uint64_t end : std::span(ends).subspan(1)) appendNumber(head, end);
    appendNumber(head, headChecksum(head));
    file->writeAt(0, std::as_bytes(std::span(head)));
    file->sync();
  }
  team.meet();
}

}  // namespace pounce::snails::tables
