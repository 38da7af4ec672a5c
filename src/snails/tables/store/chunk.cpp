#include "snails/tables/store/chunk.hpp"

#include "snails/retrograde/chunks.hpp"

namespace pounce::snails::tables {
namespace {

// Higher levels take several times as long and save only a tenth. A value compresses to a few bits,
// so a short match would cost more than the values that it replaces.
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
  return retrograde::compress(content, compressionLevel, shortestMatch);
}

bool Chunk::unpack(std::string_view frame, const SliceIndex& index, const ChunkLayout& layout,
                   std::uint64_t number) {
  std::size_t count = 0;
  for (std::uint64_t slice = layout.firstSlice(number); slice < layout.endSlice(number); ++slice) {
    const std::size_t inChunk = slice % slicesPerChunk;
    const std::optional<Placements> placements = index.placementsAt(slice);
    legal_[inChunk] = placements ? legalPositions(*placements, layout.toMove(number)) : SliceBits{};
#pragma GCC unroll 55
    for (std::size_t row = 0; row < squareIndexCount; ++row) {
      rowStarts_[inChunk][row] = static_cast<std::uint16_t>(count);
      count += std::popcount(legal_[inChunk].words[row]);
    }
  }
  count_ = count;
  std::array<char, 2 * slicesPerChunk * slotsPerSlice> room;
  const std::optional<std::size_t> size =
      retrograde::decompress(frame, std::as_writable_bytes(std::span(room)));
  if (!size || (*size != count && *size != 2 * count)) return false;
  content_.assign(room.data(), *size);
  return true;
}

}  // namespace pounce::snails::tables
