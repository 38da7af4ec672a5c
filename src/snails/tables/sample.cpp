#include "pounce/sample.hpp"

#include "base/random.hpp"
#include "pounce/errors.hpp"
#include "snails/rules/bitboard.hpp"
#include "snails/tables/prober.hpp"

namespace pounce::snails {
namespace {

/// Each piece draws its cell alone, and a clash or an illegal position throws the whole draw away.
/// Drawing again for one piece would favour the positions that leave it few cells.
std::optional<Position> tryToDraw(Material material, Random& random) {
  Setup setup{.toMove = random.below(2) == 0 ? Side::red : Side::blue};
  const auto place = [&](Piece piece, int count, Bitboard cells) {
    for (; count > 0; --count) {
      const Square square = nthLowest(cells, random.below(std::popcount(cells)));
      if (contains(setup.red | setup.blue, square)) return false;
      setup.place(piece, square);
    }
    return true;
  };
  for (const Side side : {Side::red, Side::blue}) {
    const PieceCounts counts = material.pieceCounts(side);
    const bool placed = place({side, Kind::snail}, 1, wholeBoard) &&
                        place({side, Kind::cat}, counts.cats, wholeBoard) &&
                        place({side, Kind::rabbit}, counts.rabbits, rabbitCells);
    if (!placed) return std::nullopt;
  }
  return Position::tryFromSetup(setup);
}

}  // namespace

struct TableSampler::State {
  State(Material ending, std::uint64_t seed, const std::filesystem::path& folder)
      : material(ending), random(seed), prober(folder) {}

  Material material;
  Random random;
  tables::Prober prober;
};

TableSampler::TableSampler(std::string_view material, std::uint64_t seed,
                           const std::filesystem::path& folder)
    : state_(std::make_unique<State>(Material::parse(material), seed, folder)) {}
TableSampler::TableSampler(TableSampler&&) noexcept = default;
TableSampler& TableSampler::operator=(TableSampler&&) noexcept = default;
TableSampler::~TableSampler() = default;

Sample TableSampler::next(const Budget& budget) {
  if (budget.stop.stop_requested()) throw Cancelled();
  // A call that throws uses up no position.
  Random random = state_->random;
  std::optional<Position> position;
  while (!position) position = tryToDraw(state_->material, random);
  ProbeResult result = state_->prober.probe(*position, budget);
  if (!result.verdict) throw ResourceError(result.reason);
  state_->random = random;
  return {*position, *result.verdict, std::move(result.moves)};
}

}  // namespace pounce::snails
