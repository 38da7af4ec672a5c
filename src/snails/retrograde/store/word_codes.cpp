#include "snails/retrograde/store/word_codes.hpp"

#include <cstring>

namespace pounce::snails::retrograde {
namespace {

/// An even code names the cells that are won, and the odd one after it those that are not.
enum ChunkCode : std::uint8_t {
  asBefore = 0,
  noCell = 2,
  listedCells = 4,
  oneCell = 6,  ///< Plus twice the cell's index.
};
constexpr std::size_t listBytes = 7;

}  // namespace

std::size_t encodeChunk(std::span<const Bitboard> safe, std::span<const Bitboard> legal,
                        char* content) {
  char* codes = content;
  char* lists = content + safe.size();
  Bitboard before = wholeBoard;
  // The words are written lane by lane. Successive words of a lane differ only by a step of one
  // piece, so they are often equal.
  for (std::size_t lane = 0; lane < lineWords; ++lane) {
    for (std::size_t i = lane; i < safe.size(); i += lineWords) {
      if (((before ^ safe[i]) & legal[i] & wholeBoard) == 0) {
        *codes++ = asBefore;
        continue;
      }
      const Bitboard notWon = safe[i] & wholeBoard;
      const Bitboard won = legal[i] & wholeBoard & ~notWon;
      const bool listsNotWon = std::popcount(notWon) < std::popcount(won);
      const Bitboard cells = listsNotWon ? notWon : won;
      int code = cells == 0 ? noCell : oneCell + 2 * std::countr_zero(cells);
      code = moreThanOne(cells) ? listedCells : code;
      *codes++ = static_cast<char>(code + (listsNotWon ? 1 : 0));
      std::memcpy(lists, &cells, sizeof cells);
      lists += code == listedCells ? listBytes : 0;
      before = listsNotWon ? cells : wholeBoard & ~cells;
    }
  }
  return lists - content;
}

bool decodeChunk(std::string_view content, std::span<Bitboard> safe) {
  if (content.size() < safe.size()) return false;
  const char* codes = content.data();
  std::string_view lists = content.substr(safe.size());
  Bitboard word = wholeBoard;
  for (std::size_t lane = 0; lane < lineWords; ++lane) {
    for (std::size_t i = lane; i < safe.size(); i += lineWords) {
      if (const unsigned code = static_cast<std::uint8_t>(*codes++); code != asBefore) {
        Bitboard cells = code >= oneCell ? Bitboard{1} << (code - oneCell) / 2 % 64 : 0;
        if (code / 2 == listedCells / 2) {
          if (lists.size() < listBytes) return false;
          std::memcpy(&cells, lists.data(), listBytes);
          lists.remove_prefix(listBytes);
        }
        word = wholeBoard & (code % 2 == 1 ? cells : ~cells);
      }
      safe[i] = word;
    }
  }
  return lists.empty();
}

}  // namespace pounce::snails::retrograde
