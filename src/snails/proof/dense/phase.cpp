#include "snails/proof/dense/phase.hpp"

#include <algorithm>

namespace pounce::snails::proof {

Phase::Phase(Material material, std::vector<Placement> rows)
    : material_(material),
      columns_(Columns::of(material.blue)),
      rows_(std::move(rows)),
      numbers_(rows_.size()),
      words_(rows_.size() * columns_.rowWords()),
      live_(rows_.size() * columns_.blocks->size()) {
  for (const Placement& row : rows_) numbers_.emplace(row, numbers_.size());
}

std::uint64_t Phase::bytesFor(Material material, std::size_t rows) {
  constexpr std::size_t indexBytesPerRow = 120;
  const Columns& columns = Columns::of(material.blue);
  return rows * (columns.rowWords() * sizeof(Bitboard) + columns.blocks->size() * sizeof(Stripes) +
                 indexBytesPerRow);
}

void Phase::findLive(std::size_t row) {
  const Bitboard* word = words(row);
  for (std::size_t block = 0; block < columns_.blocks->size(); ++block) {
    Stripes stripes = 0;
    for (std::size_t stripe = 0; stripe < columns_.blockWords / stripeWords; ++stripe) {
      Bitboard any = 0;
      for (std::size_t i = 0; i < stripeWords; ++i) any |= *word++;
      stripes |= Stripes{any != 0} << stripe;
    }
    live(row)[block] = stripes;
  }
}

bool Phase::covers(const Position& position) const {
  const Oriented oriented = Oriented::of(position);
  const std::optional<std::uint32_t> row = find(oriented.defender);
  return row && covers(*row, oriented.attacker);
}

std::uint64_t Phase::countCovered(std::size_t row) const {
  std::uint64_t count = 0;
  for (const Bitboard word : std::span(words(row), columns_.rowWords())) {
    count += std::popcount(word);
  }
  return count;
}

}  // namespace pounce::snails::proof
