// Turns a chunk of a block into bytes that compress well. See docs/internals/result-format.md.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "snails/retrograde/rows.hpp"

namespace pounce::snails::retrograde {

inline constexpr std::size_t chunkRows = 256;
inline constexpr std::size_t chunkWords = chunkRows * lineWords;
/// A code and seven bytes for each word.
inline constexpr std::size_t mostChunkBytes = 8 * chunkWords;

constexpr std::size_t chunksFor(std::size_t rows) { return (rows + chunkRows - 1) / chunkRows; }

/// Returns how many bytes it wrote. `content` must have room for `mostChunkBytes` and one more
/// word.
std::size_t encodeChunk(std::span<const Bitboard> safe, std::span<const Bitboard> legal,
                        char* content);
/// Returns false if the content is malformed. The bits of illegal positions are arbitrary.
bool decodeChunk(std::string_view content, std::span<Bitboard> safe);

}  // namespace pounce::snails::retrograde
