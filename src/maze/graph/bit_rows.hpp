// Sets of states as square bit matrices: a row for each node of the animal that forces the win,
// and a column for each node of the defender.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "base/zeroed_array.hpp"
#include "pounce/graph.hpp"

namespace pounce::graph {

using Word = std::uint64_t;
inline constexpr int wordBits = 64;

constexpr int wordsFor(int nodes) { return (nodes + wordBits - 1) / wordBits; }
constexpr Word bitOf(Node node) { return Word{1} << node % wordBits; }
inline bool hasBit(const Word* row, Node node) { return (row[node / wordBits] & bitOf(node)) != 0; }

class BitMatrix {
 public:
  static std::uint64_t bytesFor(int nodes) { return sizeof(Word) * nodes * wordsFor(nodes); }

  explicit BitMatrix(int nodes) : stride_(wordsFor(nodes)), words_(stride_ * nodes) {}

  Word* row(Node node) { return &words_[node * stride_]; }
  const Word* row(Node node) const { return &words_[node * stride_]; }

 private:
  std::size_t stride_;
  ZeroedArray<Word> words_;
};

/// Some columns of one word of a row.
struct WordBits {
  int word = 0;
  Word bits = 0;
};

/// The states of one row that a turn has added.
struct RowChange {
  Node row = 0;
  std::vector<WordBits> words{};
};

/// All the states that a turn has added, sorted by row.
using Frontier = std::vector<RowChange>;

/// Gathers bits for one row, at a cost in proportion to the words touched.
class RowAccumulator {
 public:
  explicit RowAccumulator(int words) : bits_(words), touched_(words + 1) {}

  /// `bits` must not be zero.
  void add(int word, Word bits) {
    touched_[count_] = word;
    count_ += bits_[word] == 0 ? 1 : 0;
    bits_[word] |= bits;
  }

  /// Calls `take(word, bits)` for what was gathered, and starts afresh.
  template <class Take>
  void drain(Take&& take) {
    for (int i = 0; i < size(); ++i) take(touched_[i], std::exchange(bits_[touched_[i]], 0));
    count_ = 0;
  }

  int size() const { return static_cast<int>(count_); }

 private:
  std::vector<Word> bits_;
  std::vector<int> touched_;
  std::ptrdiff_t count_ = 0;
};

/// Swaps the two off-diagonal quarters of each square of twice this side, and so on down to bits.
template <int side = wordBits / 2>
void transposeBits(Word* square) {
  constexpr Word low = ~Word{0} / ((Word{1} << side) + 1);
  for (int first = 0; first < wordBits; first += 2 * side) {
    for (int row = first; row < first + side; ++row) {
      const Word swapped = (square[row] >> side ^ square[row + side]) & low;
      square[row] ^= swapped << side;
      square[row + side] ^= swapped;
    }
  }
  if constexpr (side > 1) transposeBits<side / 2>(square);
}

}  // namespace pounce::graph
