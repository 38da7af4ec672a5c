#include "snails/retrograde/defence.hpp"

namespace pounce::snails::retrograde {

std::vector<Remnant> remnantsOf(PieceCounts army, const Column& column) {
  std::vector<Remnant> remnants;
  for (const Square cell : Squares(column.occupied())) {
    const Kind victim = contains(column.cats, cell) ? Kind::cat : Kind::rabbit;
    const Columns& fewer = Columns::of(army.less(victim).value());
    remnants.push_back(
        {cell, victim, fewer.locate(column.cats & ~cell.bit(), column.rabbits & ~cell.bit())});
  }
  return remnants;
}

Defence::Defence(Material phase, const FinishedPhases& finished, const ThreadPool& pool)
    : rows_(Rows::of(phase.red)), material_(phase), links_(rows_, pool) {
  if (const auto army = material_.blue.less(Kind::cat)) {
    catTaken_ = finished({material_.red, *army});
  }
  if (const auto army = material_.blue.less(Kind::rabbit)) {
    rabbitTaken_ = finished({material_.red, *army});
  }
}

std::uint64_t Defence::findLost(std::size_t slab, const Bitboard* safe,
                                std::span<const std::uint32_t> due, Bitboard* tallies,
                                Scratch& scratch,
                                const std::function<void(const LostWords&)>& onLost) const {
  if (due.empty()) return 0;
  Replies replies{rows_, links_, Columns::of(material_.blue)[slab], safe, {}};
  for (const auto& [cell, victim, place] : remnantsOf(material_.blue, replies.attacker)) {
    const Slabs& fewer = victim == Kind::cat ? *catTaken_ : *rabbitTaken_;
    SlabBuffer& buffer = scratch.captures.at(replies.captures.size());
    replies.captures.push_back({cell, place.symmetry, fewer.read(place.column, buffer)});
  }
  std::uint64_t losses = 0;
  for (std::size_t first = 0; first < due.size(); first += rowsAtATime) {
    const Found found =
        retrograde::findLost(replies, due.subspan(first, std::min(rowsAtATime, due.size() - first)),
                             tallies, scratch.words.data(), scratch.snails.data());
    onLost({{scratch.words.data(), found.words}, {scratch.snails.data(), found.words}});
    losses += found.losses;
  }
  return losses * replies.attacker.images;
}

}  // namespace pounce::snails::retrograde
