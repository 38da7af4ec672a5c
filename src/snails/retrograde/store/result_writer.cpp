#include "snails/retrograde/store/result_writer.hpp"

#include <cstring>
#include <thread>

#include "base/resources.hpp"
#include "snails/retrograde/chunks.hpp"
#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/store/word_codes.hpp"

namespace pounce::snails::retrograde {
namespace {

struct BlockRecord {
  std::string bytes;
  std::uint64_t legal = 0;
  std::uint64_t notWon = 0;
  std::uint64_t checksum = 0;
};

template <class Number>
void appendNumber(std::string& bytes, const Number& number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

BlockRecord packBlock(const Blocks& phase, std::size_t block, BlockBuffers& buffers) {
  const Rows& rows = phase.rows();
  const Column& attacker = phase.columns()[block];
  const std::span words(phase.read(block, buffers), rows.blockWords());
  const std::size_t chunks = chunksFor(rows.size());
  BlockRecord record{std::string((chunks + 1) * sizeof(std::uint32_t), '\0')};
  const auto markStart = [&](std::size_t chunk) {
    const auto start = static_cast<std::uint32_t>(record.bytes.size());
    std::memcpy(&record.bytes[chunk * sizeof start], &start, sizeof start);
  };
  std::array<Bitboard, chunkWords> legalWords;
  std::array<char, mostChunkBytes + sizeof(Bitboard)> contentBytes;
  for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
    const std::size_t first = chunk * chunkWords;
    const std::span safe = words.subspan(first, std::min(chunkWords, words.size() - first));
    const std::span legal(legalWords.data(), safe.size());
    fillLegal(rows, attacker, legal, chunk * chunkRows);
    record.legal += countImages(rows, attacker, legal, chunk * chunkRows);
    record.notWon += countImages(rows, attacker, safe, chunk * chunkRows);
    const std::string_view content(contentBytes.data(),
                                   encodeChunk(safe, legal, contentBytes.data()));
    record.checksum += chunkChecksum(content, phase.material(), block, chunk);
    const std::string frame = compress(content, /*level=*/1);
    markStart(chunk);
    appendNumber(record.bytes, chunkChecksum(frame, phase.material(), block, chunk));
    record.bytes += frame;
  }
  markStart(chunks);
  return record;
}

/// A piece of the file is sent as its offset, its size in bytes, and then the bytes.
enum PieceWord : std::size_t { pieceOffsetAt, pieceSizeAt, pieceBytesAt };

void sendToLeader(Team& team, std::uint64_t offset, std::string_view bytes) {
  // Pieces are small, since the leader receives several at a time into memory that no plan counts.
  constexpr std::size_t mostPieceBytes = 128 << 10;
  for (std::size_t done = 0; done < bytes.size(); done += mostPieceBytes) {
    const std::string_view part = bytes.substr(done, mostPieceBytes);
    Message piece(pieceBytesAt + part.size() / sizeof(std::uint64_t) + 1);
    piece[pieceOffsetAt] = offset + done;
    piece[pieceSizeAt] = part.size();
    std::memcpy(&piece[pieceBytesAt], part.data(), part.size());
    team.send(0, std::make_shared<const Message>(std::move(piece)));
  }
}

void writeWhatOthersSend(const SharedFile& file, Team& team, std::uint64_t bytesDue) {
  while (bytesDue > 0) {
    const std::optional<Message> piece = team.receive();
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

std::uint64_t countImages(const Rows& rows, const Column& attacker, std::span<const Bitboard> words,
                          std::size_t firstRow) {
  std::uint64_t count = 0;
  for (std::size_t line = 0; line < words.size() / lineWords; ++line) {
    std::uint64_t inLine = 0;
    for (const Bitboard word : words.subspan(line * lineWords, lineWords)) {
      inLine += std::popcount(word & wholeBoard);
    }
    count += inLine * rows[firstRow + line].images();
  }
  return count * attacker.images;
}

std::size_t blocksPerWrite(const Shares& shares, std::size_t threads) {
  return (4 * threads + shares.round() - 1) / shares.round() * shares.round();
}

void writeResults(const std::filesystem::path& path, const Blocks& phase, std::uint64_t losses,
                  Team& team, const ThreadPool& pool, const std::string& stage) {
  std::optional<SharedFile> file;
  if (team.leads()) file.emplace(path);
  const std::size_t blocks = phase.columns().size();
  const Shares shares(blocks, team.size());
  const std::size_t batch = blocksPerWrite(shares, team.sumOf(pool.size()));
  std::vector<BlockBuffers> buffers(pool.size());
  std::vector<std::uint64_t> ends{resultHeadBytes(blocks)};
  std::uint64_t legal = 0;
  std::uint64_t notWon = 0;
  std::uint64_t checksum = 0;
  for (std::size_t first = 0; first < blocks; first += batch) {
    checkpoint(pool.budget(), {stage, first, blocks});
    std::vector<BlockRecord> records(std::min(batch, blocks - first));
    std::vector<std::uint64_t> sizes(records.size());
    pool.forEachRange(records.size(), 1, [&](std::size_t i, std::size_t) {
      if (shares.ownerOf(first + i) != team.rank()) return;
      records[i] = packBlock(phase, first + i, buffers[pool.threadIndex()]);
      sizes[i] = records[i].bytes.size();
    });
    // The blocks lie in their own order, so the file does not depend on who owns them.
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
    // Waiting here frees the pieces that were sent before more blocks are compressed.
    team.meet();
  }
  ResultHeader header{.material = static_cast<std::uint64_t>(phase.material().id())};
  header.legal = team.sumOf(legal) / lineWords;
  header.wins = header.legal - team.sumOf(notWon) / lineWords;
  header.losses = team.sumOf(losses);
  header.checksum = team.sumOf(checksum);
  if (file) {
    std::string head(bytesOf(resultFileKind.opening()));
    appendNumber(head, header);
    for (const std::uint64_t end : std::span(ends).subspan(1)) appendNumber(head, end);
    appendNumber(head, checksumOf(head));
    file->writeAt(0, std::as_bytes(std::span(head)));
    file->sync();
  }
  team.meet();
}

}  // namespace pounce::snails::retrograde
