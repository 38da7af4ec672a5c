#include "snails/retrograde/kernel/links.hpp"

#include <algorithm>

#include "snails/rules/attacks.hpp"

namespace pounce::snails::retrograde {
namespace {

struct Trails {
  Trails() {
    for (const Square from : Squares(wholeBoard)) {
      const Bitboard far = contains(rabbitCells, from) ? rabbitReach(from) : 0;
      for (const Square to : Squares(snailReach(from) | catReach(from) | far)) {
        const Bitboard trail = from.bit() | between(from, to);
        const auto known = std::find(cells.begin(), cells.end(), trail);
        numbers[from.index][to.index] = known - cells.begin();
        if (known == cells.end()) cells.push_back(trail);
      }
    }
  }

  std::vector<Bitboard> cells;
  std::array<std::array<std::uint8_t, squareIndexCount>, squareIndexCount> numbers{};
};

const Trails& trails() {
  static const Trails all;
  return all;
}

}  // namespace

const std::vector<Bitboard>& allTrails() { return trails().cells; }

Links::Links(const Rows& rows, const Rows& targets, const ThreadPool& pool)
    : parts_((rows.size() + partRows - 1) / partRows) {
  const auto& numbers = trails().numbers;
  pool.forEachRange(parts_.size(), 1, [&](std::size_t number, std::size_t) {
    Part& part = parts_[number];
    std::vector<Bundle> bundles;
    std::uint16_t* end = &part.starts[1];
    std::array<std::vector<Link>, 2> sorts;
    const std::size_t first = number * partRows;
    for (std::size_t row = first; row < std::min(first + partRows, rows.size()); ++row) {
      const Placement placement = rows.placementAt(row);
      for (const Move move : movesOf(placement)) {
        const Rows::Place next = targets.locate(placement.after(move));
        if (!next.exists()) continue;
        sorts[next.lane.steps == 0 ? 0 : 1].emplace_back(numbers[move.from.index][move.to.index],
                                                         next);
      }
      for (std::vector<Link>& links : sorts) {
        for (std::size_t i = 0; i < links.size(); i += std::tuple_size_v<Bundle>) {
          const auto at = [&](std::size_t j) { return links[std::min(i + j, links.size() - 1)]; };
          bundles.push_back({at(0), at(1), at(2), at(3)});
        }
        links.clear();
        *end++ = bundles.size();
      }
    }
    bundles.resize(bundles.size() + mostBundles);
    part.bundles = {bundles.begin(), bundles.end()};
  });
}

std::uint64_t Links::bytesFor(PieceCounts army, std::size_t rows) {
  // This is an upper bound on the mean number of links in a row, with the repeats that fill
  // bundles.
  const int moves = 10 + 8 * army.cats + 5 * army.rabbits;
  return rows * (moves * sizeof(Link) + 2 * sizeof(std::uint16_t));
}

}  // namespace pounce::snails::retrograde
