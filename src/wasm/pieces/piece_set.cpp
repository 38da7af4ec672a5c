#include "wasm/pieces/piece_set.hpp"

#include <zstd.h>

#include <algorithm>

#include "pounce/errors.hpp"
#include "snails/proof/phase_file.hpp"
#include "snails/retrograde/chunks.hpp"

namespace pounce::wasm {
namespace {

using snails::proof::ColumnOrder;
using snails::proof::mostChunkWords;

/// Decompresses frame `number` of the piece into `words`. Returns false if there is no such frame,
/// or if it does not fill `words` exactly.
bool unpackFrame(std::string_view piece, std::size_t number, std::span<snails::Bitboard> words) {
  for (std::size_t frame = 0;; ++frame) {
    const std::size_t size = ZSTD_findFrameCompressedSize(piece.data(), piece.size());
    if (ZSTD_isError(size) != 0) return false;
    if (frame == number) {
      return snails::retrograde::decompress(piece.substr(0, size), std::as_writable_bytes(words)) ==
             words.size_bytes();
    }
    piece.remove_prefix(size);
  }
}

}  // namespace

std::optional<PieceSet::Slot> PieceSet::locate(const snails::proof::Oriented& position) const {
  const snails::Material material = position.material();
  const PhaseIndex& index = indexOf(material);
  const auto row = std::lower_bound(index.rows.begin(), index.rows.end(), position.defender);
  if (row == index.rows.end() || *row != position.defender) return std::nullopt;
  const std::size_t column = ColumnOrder(material.blue).numberOf(position.attacker);
  const std::size_t chunk = index.chunkOf(row - index.rows.begin(), column / mostChunkWords);
  const auto piece =
      std::ranges::upper_bound(index.pieces, chunk, {}, &PhaseIndex::Piece::firstChunk) - 1;
  return Slot{material, chunk, column % mostChunkWords,
              static_cast<std::size_t>(piece - index.pieces.begin()), piece->id.size};
}

std::vector<snails::Bitboard> PieceSet::unpack(const Slot& slot) const {
  const PhaseIndex& index = indexOf(slot.material);
  std::vector<snails::Bitboard> words(
      ColumnOrder(slot.material.blue).wordsIn(slot.chunk / index.rows.size()));
  const PhaseIndex::Piece& piece = index.pieces.at(slot.piece);
  const auto fill = [&](std::optional<std::string>& file) { file = fetch_(piece.id); };
  const bool isSound = pieces_.use(piece.id.checksum, fill, [&](const auto& file) {
    return !file || unpackFrame(*file, slot.chunk - piece.firstChunk, words);
  });
  if (!isSound) throw DamagedFileError(piece.id.path() + " is malformed");
  return words;
}

const PhaseIndex& PieceSet::indexOf(snails::Material material) const {
  if (const auto held = indexes_.find(material.id()); held != indexes_.end()) return held->second;
  const auto listed = contents_.indexes.find(material.name());
  const auto file = listed == contents_.indexes.end() ? std::nullopt : fetch_(listed->second);
  return indexes_.emplace(material.id(), file ? PhaseIndex::unpack(*file) : PhaseIndex())
      .first->second;
}

}  // namespace pounce::wasm
