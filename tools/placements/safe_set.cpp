#include "placements/safe_set.hpp"

#include "snails/proof/dense/kernel/columns.hpp"

namespace pounce::snails::proof {
namespace {

constexpr float leastStrength = 1e-6F;

/// From an even sample of the columns.
float strengthOf(const Placement& defender, const Columns& columns,
                 std::span<const Bitboard> words) {
  const std::size_t stride = words.size() > 10'000 ? 29 : 1;
  float covered = 0;
  float legal = 1;
  for (std::size_t column = 0; column < words.size(); column += stride) {
    const Bitboard block = columns.blocks->cells[column / columns.lanes->size()];
    const Bitboard lane = columns.lanes->cells[column % columns.lanes->size()];
    const Bitboard snails = columns.army.rabbits > 0 ? legalForAttacker(defender, block, lane)
                                                     : legalForAttacker(defender, lane, 0);
    covered += static_cast<float>(std::popcount(snails & words[column]));
    legal += static_cast<float>(std::popcount(snails));
  }
  return covered / legal + 2 * leastStrength;
}

}  // namespace

SafeSet::RunLengthRow::RunLengthRow(std::span<const Bitboard> words)
    : groups_((words.size() + 63) / 64) {
  for (std::size_t column = 0; column < words.size(); ++column) {
    Group& group = groups_[column / 64];
    if (column % 64 == 0) group.earlierRuns = runs_.size();
    if (column > 0 && words[column] == runs_.back()) continue;
    group.runStarts |= std::uint64_t{1} << column % 64;
    runs_.push_back(words[column]);
  }
  runs_.shrink_to_fit();
}

Bitboard SafeSet::RunLengthRow::operator[](std::size_t column) const {
  const Group& group = groups_[column / 64];
  return runs_[group.earlierRuns + std::popcount(group.runStarts << (63 - column % 64)) - 1];
}

SafeSet::SafeSet(const std::filesystem::path& folder, const std::vector<Material>& phases,
                 const ThreadPool& pool)
    : phases_(phases) {
  for (const Material material : phases) {
    const PhaseFile file(phasePath(folder, material), material);
    auto& rows = rows_[material.id()];
    for (const Placement& defender : file.rows()) rows.try_emplace(defender);
    file.forEachRow(pool, "reading", [&](std::size_t row, std::span<const Bitboard> words) {
      const Placement& defender = file.rows()[row];
      rows.at(defender) = {RunLengthRow(words),
                           strengthOf(defender, Columns::of(material.blue), words)};
    });
  }
}

float SafeSet::strength(const Position& position, float toBeat) const {
  const Oriented oriented = Oriented::of(position);
  const Placement& attacker = oriented.attacker;
  const auto& rows = rows_[oriented.material().id()];
  const auto row = rows.find(oriented.defender);
  if (row != rows.end() && row->second.strength > toBeat) {
    const std::size_t column =
        Columns::of(attacker.army()).columnOf(attacker.cats, attacker.rabbits);
    if (contains(row->second.words[column], attacker.snail)) return row->second.strength;
  }
  return toBeat == 0 && added_.contains(position.hash()) ? leastStrength : 0;
}

void SafeSet::forEachRow(
    const std::function<void(Material, const Placement&, float)>& visit) const {
  for (const Material phase : phases_) {
    for (const auto& [placement, row] : rows_[phase.id()]) visit(phase, placement, row.strength);
  }
}

}  // namespace pounce::snails::proof
