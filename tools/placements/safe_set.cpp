#include "placements/safe_set.hpp"

#include "snails/proof/search.hpp"
#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/rules/attacks.hpp"

namespace pounce::snails::proof {

using retrograde::chunkWords;
using retrograde::lineWords;

Oriented leastImageOf(const Position& position) {
  const auto [defender, attacker] = Oriented::of(position);
  Placement least = attacker;
  for (const Symmetry symmetry : allSymmetries) {
    if (symmetry(defender.snail) != defender.snail || defender.under(symmetry) != defender)
      continue;
    least = std::min(least, attacker.under(symmetry));
  }
  return {defender, least};
}

SafeSet::Phase::Phase(const ListCatalogue& catalogue, Material material)
    : file(catalogue, material),
      chunksPerBlock(retrograde::chunksFor(file.rows().size())),
      strengths(file.rows().size()),
      chunks(file.columns().size() * chunksPerBlock) {
  // The strengths are taken from an even sample of the blocks.
  const std::size_t stride = file.columns().size() > 1000 ? 29 : 3;
  std::vector<float> legal(strengths.size(), 1);
  std::vector<Bitboard> words(file.rows().blockWords());
  const auto countInto = [&](std::vector<float>& counts) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      counts[i / lineWords] += static_cast<float>(std::popcount(words[i] & wholeBoard));
    }
  };
  for (std::size_t block = 0; block < file.columns().size(); block += stride) {
    fillLegal(file.rows(), file.columns()[block], words);
    countInto(legal);
    file.unpackBlock(block, words.data());
    countInto(strengths);
  }
  for (std::size_t row = 0; row < strengths.size(); ++row) {
    strengths[row] = strengths[row] / legal[row] + 2 * leastStrength;
  }
}

Bitboard SafeSet::Phase::word(std::size_t block, std::size_t index) const {
  const Chunk* chunk = chunks[block * chunksPerBlock + index / chunkWords];
  return (*(chunk != nullptr ? chunk : unpack(block, index / chunkWords)))[index % chunkWords];
}

const SafeSet::Phase::Chunk* SafeSet::Phase::unpack(std::size_t block, std::size_t chunk) const {
  const std::size_t size = std::min(chunkWords, file.rows().blockWords() - chunk * chunkWords);
  Chunk words{};
  Chunk legal;
  file.unpack(block, chunk, words.data());
  fillLegal(file.rows(), file.columns()[block], {legal.data(), size},
            chunk * retrograde::chunkRows);
  for (std::size_t i = 0; i < size; ++i) words[i] &= legal[i];
  const std::scoped_lock lock(mutex);
  return chunks[block * chunksPerBlock + chunk] = &unpacked.emplace_back(words);
}

SafeSet::SafeSet(const ListCatalogue& catalogue, const std::vector<Material>& phases) {
  for (const Material material : phases) {
    phases_[material.id()] = std::make_unique<Phase>(catalogue, material);
  }
}

bool SafeSet::hasRow(const Position& position) const {
  const Placement defender = Placement::of(position, opponent(position.toMove()));
  return phaseOf(position).file.rows().locate(defender).exists();
}

const SafeSet::Phase& SafeSet::phaseOf(const Position& position) const {
  return *phases_[retrograde::phaseOf(position).id()];
}

float SafeSet::strength(const Position& position, float toBeat) const {
  const Phase& phase = phaseOf(position);
  const retrograde::Blocks::Bit bit = phase.file.locate(position);
  if (bit.place.exists() && phase.strengths[bit.place.row] > toBeat &&
      contains(phase.word(bit.block, bit.place.word()), bit.snail)) {
    return phase.strengths[bit.place.row];
  }
  const bool isAdded = toBeat == 0 && phase.hasAdded && added_.contains(leastImageOf(position));
  return isAdded ? leastStrength : 0;
}

// A covered position is legal, so none of these moves needs a test for threats.
bool SafeSet::isAnswered(const Position& position, const Phase& phase,
                         std::span<const Retreat> retreats) const {
  const Placement attacker = Placement::of(position, opponent(position.toMove()));
  const auto [number, symmetry] = phase.file.columns().locate(attacker.cats, attacker.rabbits);
  for (const auto& [cells, place] : retreats) {
    const retrograde::Rows::Place turned{place.row, symmetry.inverse().then(place.lane)};
    if ((cells & attacker.occupied()) == 0 &&
        contains(phase.word(number, turned.word()), symmetry(attacker.snail))) {
      return true;
    }
  }
  const Placement defender = Placement::of(position, position.toMove());
  for (const Square from : Squares(defender.cats | defender.rabbits)) {
    const auto attacks = contains(defender.cats, from) ? catAttacks : rabbitAttacks;
    const Bitboard prey = attacks(from, position.occupied()) & (attacker.cats | attacker.rabbits);
    for (const Square to : Squares(prey)) {
      if (isInRow(position.after({from, to}))) return true;
    }
  }
  return false;
}

template <class Visit>
bool SafeSet::forEachGap(const Position& position, const Visit& visit) const {
  const Phase& phase = phaseOf(position);
  const Placement defender = Placement::of(position, opponent(position.toMove()));
  std::array<Retreat, MoveList::capacity> retreats;
  std::size_t count = 0;
  for (const Move move : movesOf(defender)) {
    const retrograde::Rows::Place place = phase.file.rows().locate(defender.after(move));
    if (place.exists()) retreats[count++] = {between(move.from, move.to) | move.to.bit(), place};
  }
  const Covers inRow = [this](const Position& each) { return isInRow(each); };
  for (const Move move : position.legalMoves()) {
    const Position next = position.after(move);
    const bool captures = contains(position.occupied(), move.to);
    if (!(captures ? holds(next, inRow) : isAnswered(next, phase, {retreats.data(), count}))) {
      visit(next);
    }
  }
  return count > 0;
}

std::vector<Position> SafeSet::gapsAfter(const Position& position) const {
  std::vector<Position> gaps;
  forEachGap(position, [&](const Position& gap) {
    const bool isStalemate = gap.threats() == 0 && gap.legalMoves().empty();
    if (!isStalemate) gaps.push_back(gap);
  });
  return gaps;
}

std::int32_t SafeSet::treeSize(const Position& position) const {
  if (covers(position)) return 1;
  // With few pieces nearly every placement has a row, so what a row does not cover is lost.
  constexpr int fewPieces = 7;
  if (std::popcount(position.occupied()) <= fewPieces && hasRow(position)) return Leaves::lost;
  return guessTreeSize(position);
}

std::int32_t SafeSet::guessTreeSize(const Position& position) const {
  std::int32_t open = 0;
  const bool canRetreat = forEachGap(position, [&](const Position&) { ++open; });
  // Where many moves are open, the positions after them have many open moves too.
  return std::max(1, open * (20 + open * open) / 20) * (canRetreat ? 1 : 3);
}

void SafeSet::forEachRow(
    const std::function<void(Material, const Placement&, float)>& visit) const {
  for (const std::unique_ptr<Phase>& phase : phases_) {
    for (std::size_t row = 0; phase && row < phase->strengths.size(); ++row) {
      visit(phase->file.material(), phase->file.rows().placementAt(row), phase->strengths[row]);
    }
  }
}

std::uint64_t SafeSet::unpackedBytes() const {
  std::uint64_t chunks = 0;
  for (const std::unique_ptr<Phase>& phase : phases_) chunks += phase ? phase->unpacked.size() : 0;
  return chunks * sizeof(Phase::Chunk);
}

void SafeSet::forget() const {
  for (const std::unique_ptr<Phase>& phase : phases_) {
    if (!phase) continue;
    for (std::atomic<const Phase::Chunk*>& chunk : phase->chunks) chunk = nullptr;
    phase->unpacked.clear();
  }
}

std::uint64_t SafeSet::bytes() const {
  std::uint64_t sum = 0;
  for (const std::unique_ptr<Phase>& phase : phases_) sum += phase ? phase->file.byteCount() : 0;
  return sum;
}

}  // namespace pounce::snails::proof
