#include "snails/retrograde/kernel/defence.hpp"

namespace pounce::snails::retrograde {

Defence::Defence(const Rows& rows, const Blocks& phase, SolvedPhases& solved,
                 const ThreadPool& pool)
    : rows_(rows), material_(phase.material()), links_(rows, phase.rows(), pool) {
  if (const auto army = material_.blue.less(Kind::cat)) {
    catTaken_ = solved.take({material_.red, *army});
  }
  if (const auto army = material_.blue.less(Kind::rabbit)) {
    rabbitTaken_ = solved.take({material_.red, *army});
  }
}

std::uint64_t Defence::findLost(std::size_t block, const Bitboard* safe,
                                std::span<const std::uint32_t> due, Bitboard* counters,
                                Scratch& scratch,
                                const std::function<void(const LostWords&)>& onLost) const {
  if (due.empty()) return 0;
  Replies replies{rows_, links_, Columns::of(material_.blue)[block], safe, {}};
  for (const auto& [cell, victim, place] : subEndgamesOf(material_.blue, replies.attacker)) {
    const SolvedPhases::Loaded& fewer = victim == Kind::cat ? catTaken_ : rabbitTaken_;
    BlockBuffer& buffer = scratch.captures.at(replies.captures.size());
    replies.captures.push_back(
        {cell, place.symmetry, *fewer.rows, fewer.blocks->get(place.column, buffer)});
  }
  std::uint64_t losses = 0;
  for (std::size_t first = 0; first < due.size(); first += rowsAtATime) {
    const Found found =
        retrograde::findLost(replies, due.subspan(first, std::min(rowsAtATime, due.size() - first)),
                             counters, scratch.words.data(), scratch.snails.data());
    onLost({{scratch.words.data(), found.words}, {scratch.snails.data(), found.words}});
    losses += found.losses;
  }
  return losses * replies.attacker.images;
}

Victims::Victims(const Rows& rows, const SparseRows& sparse, Kind victim)
    : rows_(rows),
      sparse_(sparse),
      victim_(victim),
      survivors_(rows.afterLosing(victim)),
      ofFullRows_(survivors_.size()) {
  for (std::uint32_t row = 0; row < rows.size(); ++row) {
    if (!sparse.contains(row)) add(row, ofFullRows_);
  }
}

void Victims::add(std::size_t row, Cells& cells) const {
  const Placement before = rows_.placementAt(row);
  for (const Square cell : Squares(victim_ == Kind::cat ? before.cats : before.rabbits)) {
    const Rows::Place rest = survivors_.locate(before.without(cell));
    for (unsigned same = survivors_[rest.row].stabiliser; same != 0; same &= same - 1) {
      cells[rest.row] |= allSymmetries[std::countr_zero(same)](rest.lane(cell)).bit();
    }
  }
}

Victims::Cells Victims::cellsIn(std::size_t block) const {
  Cells cells = ofFullRows_;
  for (const std::uint32_t row : sparse_.liveIn(block)) add(row, cells);
  return cells;
}

void Victims::restore(const Column& attacker, const Cells& cells, const LostWords& lost,
                      const std::function<void(const LostWords&)>& onLost) const {
  std::array<Bitboard, lineWords> captors{};
  for (const Symmetry lane : allSymmetries) captors[lane.steps] = lane(attacker.occupied());
  std::vector<std::uint32_t> words;
  std::vector<Bitboard> snails;
  for (std::size_t i = 0; i < lost.words.size(); ++i) {
    const std::size_t rest = lost.words[i] / lineWords;
    const Symmetry lane = allSymmetries[lost.words[i] % lineWords];
    for (const Square cell : Squares(cells[rest] & captors[lane.steps])) {
      Placement defender = survivors_.placementAt(rest);
      (victim_ == Kind::cat ? defender.cats : defender.rabbits) |= cell.bit();
      const Rows::Place place = rows_.locate(defender);
      for (unsigned same = rows_[place.row].stabiliser; same != 0; same &= same - 1) {
        const Symmetry copy = lane.then(place.lane).then(allSymmetries[std::countr_zero(same)]);
        words.push_back(Rows::Place{place.row, copy}.word());
        snails.push_back(lost.snails[i]);
      }
    }
    if (words.size() < rowsAtATime * lineWords && i + 1 < lost.words.size()) continue;
    onLost({words, snails});
    words.clear();
    snails.clear();
  }
}

}  // namespace pounce::snails::retrograde
