#include "snails/tables/store/table_set.hpp"

namespace pounce::snails::tables {

TableSet::TableSet(std::filesystem::path folder) : folder_(std::move(folder)), results_(folder_) {
  rescan();
}

void TableSet::rescan() {
  for (const Material material : endingsUpTo(mostPiecesInGame)) {
    if (!has(material) && hasTable(folder_, material)) files_.notePresent(material);
    if (results_.lookFor(material) || has(material)) notePieces(material.pieces());
  }
}

void TableSet::add(std::unique_ptr<TableFile> table) {
  notePieces(table->material().pieces());
  files_.add(table->material(), [&] { return std::move(table); });
}

void TableSet::notePieces(int pieces) {
  int most = mostPieces_;
  while (most < pieces && !mostPieces_.compare_exchange_weak(most, pieces)) {
  }
}

const TableFile* TableSet::find(Material material) {
  return files_.find(material, [&] {
    return hasTable(folder_, material) ? std::make_unique<TableFile>(folder_, material) : nullptr;
  });
}

std::optional<Verdict> TableSet::probeDistance(const Position& position) {
  const std::optional<Material> material = Material::of(position);
  const TableFile* table = material ? find(material->stored()) : nullptr;
  if (table == nullptr) return std::nullopt;
  const bool asStored =
      material->isSymmetric() ? position.toMove() == Side::red : *material == table->material();
  const Position stored = asStored ? position : withColoursSwapped(position);
  const SliceIndex::Place place = table->index().locate(placementsOf(stored));
  const SnailSquares snails{stored.snail(Side::red), stored.snail(Side::blue)};
  const std::uint64_t number = table->layout().chunkOf(place.slice, stored.toMove());
  return verdictOf(cache_.use(
      number * Material::idCount + table->material().id(),
      [&](Chunk& chunk) { table->unpack(number, chunk); },
      [&](const Chunk& chunk) { return chunk.at(place.slice, snails.under(place.symmetry)); }));
}

std::optional<bool> TableSet::wins(const Position& position) {
  if (const auto verdict = probeDistance(position)) return verdict->result == Result::win;
  return results_.wins(position);
}

std::optional<Verdict> TableSet::probe(const Position& position) {
  if (const auto verdict = probeDistance(position)) return verdict;
  const std::optional<bool> moverWins = results_.wins(position);
  if (!moverWins) return std::nullopt;
  if (*moverWins) return Verdict{Result::win};
  // Losses are not stored: a position is lost if every move leaves the other side a win.
  const MoveList moves = position.legalMoves();
  if (moves.empty() && position.threats() == 0) return Verdict{};
  bool isCovered = true;
  for (const Move move : moves) {
    const std::optional<bool> otherWins = wins(position.after(move));
    if (otherWins == false) return Verdict{};
    isCovered = isCovered && otherWins.has_value();
  }
  return isCovered ? std::optional(Verdict{Result::loss}) : std::nullopt;
}

}  // namespace pounce::snails::tables
