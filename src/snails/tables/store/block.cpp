#include "snails/tables/store/block.hpp"

#include <memory>
#include <new>
#include "snails/retrograde/zstd_contexts.hpp"

namespace pounce::snails::tables {
namespace {

// Higher levels take several times as long to save a tenth. Short matches cost more than the
// few bits a value that they replace.
constexpr int compressionLevel = 3;
constexpr int shortestMatch = 7;

}  // namespace

std::string contentOf(std::span<const Value> values) {
  std::string content(values.size(), '\0');
  char* out = content.data();
  Value allBits = 0;
  for (const Value value : values) {
    *out++ = static_cast<char>(value);
    allBits |= value;
  }
  if (allBits > 0xff) {
    for (const Value value : values) content.push_back(static_cast<char>(value >> 8));
  }
  return content;
}

std::string compress(std::string_view content) {
  ZSTD_CCtx* context = threadCompressor();
  ZSTD_CCtx_setParameter(context, ZSTD_c_compressionLevel, compressionLevel);
  ZSTD_CCtx_setParameter(context, ZSTD_c_minMatch, shortestMatch);
  std::string room(ZSTD_compressBound(content.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context, room.data(), room.size(), content.data(), content.size());
  // There is room for any content, so only an allocation can fail.
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  return room.substr(0, size);
}

bool Block::unpack(std::string_view frame, const TileIndex& index, const BlockLayout& layout,
                   std::uint64_t number) {
  std::size_t count = 0;
  for (std::uint64_t tile = layout.firstTile(number); tile < layout.endTile(number); ++tile) {
    const std::size_t inBlock = tile % tilesPerBlock;
    const std::optional<Placements> placements = index.placementsAt(tile);
    legal_[inBlock] = placements ? legalPositions(*placements, layout.toMove(number)) : TileBits{};
#pragma GCC unroll 55
    for (std::size_t row = 0; row < squareIndexCount; ++row) {
      rowStarts_[inBlock][row] = static_cast<std::uint16_t>(count);
      count += std::popcount(legal_[inBlock].words[row]);
    }
  }
  count_ = count;
  const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size != count && size != 2 * count) return false;
  content_.resize(size);
  return ZSTD_decompressDCtx(threadDecompressor(), content_.data(), size, frame.data(),
                             frame.size()) == size;
}

}  // namespace pounce::snails::tables
