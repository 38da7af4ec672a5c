#include "snails/retrograde/columns.hpp"

#include "base/sorted.hpp"
#include "snails/retrograde/per_army.hpp"
#include "snails/rules/attacks.hpp"

namespace pounce::snails::retrograde {

Columns::Columns(PieceCounts army)
    : cats_(Combinations::of(Kind::cat, army.cats)),
      rabbits_(Combinations::of(Kind::rabbit, army.rabbits)),
      places_(cats_.size() * rabbits_.size()) {
  std::vector<bool> isPlaced(places_.size());
  for (std::size_t number = 0; number < places_.size(); ++number) {
    const std::size_t cats = number / rabbits_.size();
    const std::size_t rabbits = number % rabbits_.size();
    Column column{cats_.cells[cats], rabbits_.cells[rabbits], 0};
    if (isPlaced[number] || (column.cats & column.rabbits) != 0) continue;
    for (const Symmetry symmetry : allSymmetries) {
      const std::size_t back = symmetry.inverse().steps;
      const std::size_t image =
          cats_.images[back][cats] * rabbits_.size() + rabbits_.images[back][rabbits];
      if (isPlaced[image]) continue;
      isPlaced[image] = true;
      places_[image] = {static_cast<std::uint16_t>(columns_.size()), symmetry};
      ++column.images;
    }
    columns_.push_back(column);
  }
}

const Columns& Columns::of(PieceCounts army) {
  static PerArmy<Columns> all;
  return all.of(army);
}

std::vector<Columns::Step> Columns::stepsOf(std::size_t column) const {
  const Column& pieces = columns_[column];
  const Bitboard own = pieces.occupied();
  std::vector<Step> steps;
  steps.reserve(12 * std::popcount(own));
  for (const Square from : Squares(own)) {
    const bool isCat = contains(pieces.cats, from);
    for (const Square to : Squares((isCat ? catAttacks : rabbitAttacks)(from, own) & ~own)) {
      const Bitboard ends = from.bit() | to.bit();
      steps.push_back({between(from, to), to,
                       isCat ? locate(pieces.cats ^ ends, pieces.rabbits)
                             : locate(pieces.cats, pieces.rabbits ^ ends)});
    }
  }
  return steps;
}

std::vector<std::uint32_t> Columns::neighboursOf(std::size_t column) const {
  std::vector<std::uint32_t> neighbours{static_cast<std::uint32_t>(column)};
  for (const Step& step : stepsOf(column)) neighbours.push_back(step.target.column);
  sortUnique(neighbours);
  return neighbours;
}

}  // namespace pounce::snails::retrograde
