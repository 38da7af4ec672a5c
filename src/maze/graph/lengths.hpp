// The turn in which each state with the forcer to move was won.
//
// The wins in one row have few different lengths, since the defender runs to the same few refuges
// from anywhere. So each row keeps a list of the lengths that occur in it, and a state stores only
// its index in that list. The index is spread over as many bit planes as the list needs.
#pragma once

#include <bit>
#include <vector>

#include "maze/graph/bit_rows.hpp"
#include "maze/outlook.hpp"

namespace pounce::graph {

class Lengths {
 public:
  explicit Lengths(int nodes) : rows_(nodes), words_(wordsFor(nodes)) {}

  /// The bytes that the next `record` of this row will take, with room for the growth of its list.
  std::uint64_t bytesToRecord(Node row) const {
    return 2 * sizeof(int) + (needsPlane(rows_[row]) ? words_ * sizeof(Word) : 0);
  }

  /// Threads may record different rows at once.
  void record(const RowChange& change, int turn) {
    Row& row = rows_[change.row];
    if (needsPlane(row)) row.planes.emplace_back(words_);
    row.turns.push_back(turn);
    for (std::size_t place = row.turns.size(); place != 0; place &= place - 1) {
      std::vector<Word>& plane = row.planes[std::countr_zero(place)];
      for (const auto [word, bits] : change.words) plane[word] |= bits;
    }
  }

  /// `never` if the state was not recorded.
  int at(Node forcer, Node defender) const {
    const Row& row = rows_[forcer];
    std::size_t place = 0;
    for (std::size_t bit = 0; bit < row.planes.size(); ++bit) {
      place |= std::size_t{hasBit(row.planes[bit].data(), defender)} << bit;
    }
    return place == 0 ? maze::never : row.turns[place - 1];
  }

 private:
  struct Row {
    std::vector<int> turns;  ///< A state stores its index here plus 1, and 0 for no win.
    std::vector<std::vector<Word>> planes;
  };

  static bool needsPlane(const Row& row) { return std::has_single_bit(row.turns.size() + 1); }

  std::vector<Row> rows_;
  std::size_t words_;
};

}  // namespace pounce::graph
