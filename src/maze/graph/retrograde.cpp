#include "maze/graph/retrograde.hpp"

#include <algorithm>

#include "maze/rules.hpp"

namespace pounce::graph {
namespace {

std::uint64_t wordsIn(const Frontier& frontier) {
  std::uint64_t words = 0;
  for (const RowChange& change : frontier) words += change.words.size();
  return words;
}

void dropUnchanged(Frontier& frontier) {
  std::erase_if(frontier, [](const RowChange& change) { return change.words.empty(); });
}

}  // namespace

RetrogradePass::RetrogradePass(maze::Effort& effort, const Board& board, Animal forcer)
    : effort_(effort),
      board_(board),
      forcer_(forcer),
      matrixReservation_(effort.memory(), 2 * BitMatrix::bytesFor(board.nodes())),
      frontierReservation_(effort.memory()),
      pool_(effort.budget()),
      defender_(board, maze::opponentOf(forcer)),
      open_(wordsFor(board.nodes())),
      forcerToMove_(board.nodes()),
      defenderToMove_(board.nodes()),
      changeOfRow_(board.nodes()) {
  for (Node node = 0; node < board.nodes(); ++node) {
    if (!board.isGoal(maze::opponentOf(forcer), node)) open_[node / wordBits] |= bitOf(node);
  }
  while (std::ssize(workers_) < pool_.size()) {
    workers_.push_back({{defender_, forcerToMove_}, RowAccumulator(wordsFor(board.nodes()))});
  }
  seedWithEndings();
}

void RetrogradePass::seedWithEndings() {
  for (Node node = 0; node < board_.nodes(); ++node) {
    if (board_.isGoal(forcer_, node)) {
      RowChange& change = newDefenderToMove_.emplace_back(RowChange{node});
      for (int word = 0; word < std::ssize(open_); ++word) change.words.push_back({word, ~Word{0}});
      merge(change, defenderToMove_);
    } else if (forcer_ == Animal::cat) {
      const RowChange capture{node, {{node / wordBits, bitOf(node)}}};
      forcerToMove_.row(node)[node / wordBits] = bitOf(node);
      newForcerToMove_.push_back(capture);
      newDefenderToMove_.push_back(capture);
    }
  }
}

void RetrogradePass::merge(RowChange& change, BitMatrix& matrix) const {
  Word* const row = matrix.row(change.row);
  const int diagonal = change.row / wordBits;
  std::size_t kept = 0;
  for (const auto [word, bits] : change.words) {
    const Word finished = word == diagonal ? bitOf(change.row) : 0;
    const Word added = bits & open_[word] & ~finished & ~row[word];
    row[word] |= added;
    change.words[kept] = {word, added};
    kept += added != 0 ? 1 : 0;
  }
  change.words.resize(kept);
  change.words.shrink_to_fit();
}

Frontier RetrogradePass::moveDefender() {
  Frontier found(newForcerToMove_.size());
  pool_.forEachRange(wordsFor(std::ssize(found)), 1, [&](std::size_t batch, std::size_t) {
    const std::size_t first = batch * wordBits;
    const std::size_t count = std::min<std::size_t>(wordBits, found.size() - first);
    workers_[pool_.threadIndex()].defenderStep.run({&newForcerToMove_[first], count},
                                                   {&found[first], count});
    for (std::size_t i = first; i < first + count; ++i) {
      found[i].row = newForcerToMove_[i].row;
      merge(found[i], defenderToMove_);
    }
  });
  dropUnchanged(found);
  return found;
}

Frontier RetrogradePass::moveForcer() {
  RowAccumulator& rows = workers_.front().accumulator;
  for (const RowChange& change : newDefenderToMove_) {
    changeOfRow_[change.row] = &change;
    for (const Node from : board_.movesBack(forcer_).from(change.row)) {
      if (!board_.isGoal(forcer_, from)) rows.add(from / wordBits, bitOf(from));
    }
  }
  Frontier found;
  rows.drain([&](int word, Word bits) {
    for (; bits != 0; bits &= bits - 1) found.push_back({word * wordBits + std::countr_zero(bits)});
  });
  std::ranges::sort(found, {}, &RowChange::row);

  pool_.forEachRange(found.size(), wordBits, [&](std::size_t begin, std::size_t end) {
    RowAccumulator& accumulator = workers_[pool_.threadIndex()].accumulator;
    for (RowChange& change : std::span(found).subspan(begin, end - begin)) {
      for (const Node to : board_.moves(forcer_).from(change.row)) {
        if (changeOfRow_[to] == nullptr) continue;
        for (const auto [word, bits] : changeOfRow_[to]->words) accumulator.add(word, bits);
      }
      change.words.resize(accumulator.size());
      auto next = change.words.begin();
      accumulator.drain([&](int word, Word bits) { *next++ = {word, bits}; });
      merge(change, forcerToMove_);
    }
  });
  for (const RowChange& change : newDefenderToMove_) changeOfRow_[change.row] = nullptr;
  dropUnchanged(found);
  return found;
}

bool RetrogradePass::addTurn() {
  if (turns_ == board_.rules().turnLimit) return false;
  if (newForcerToMove_.empty() && newDefenderToMove_.empty()) return false;
  // The defender's half reads the forcer's matrix, and so must see it as the last turn left it.
  Frontier defenderToMove = moveDefender();
  newForcerToMove_.clear();
  newForcerToMove_ = moveForcer();
  newDefenderToMove_ = std::move(defenderToMove);
  ++turns_;
  const std::uint64_t words = wordsIn(newForcerToMove_) + wordsIn(newDefenderToMove_);
  // The factor of 2 allows for the next turn's frontier, which is made while this one is still
  // held.
  frontierReservation_.set(2 * words * sizeof(WordBits));
  effort_.spend(words);
  return true;
}

bool RetrogradePass::winsFromStart() {
  const State& start = board_.start();
  const BitMatrix& won = start.toMove == forcer_ ? forcerToMove_ : defenderToMove_;
  while (addTurn()) {
    if (hasBit(won.row(nodeOf(start, forcer_)), nodeOf(start, maze::opponentOf(forcer_)))) {
      return true;
    }
  }
  return false;
}

Lengths RetrogradePass::allWins(maze::Reservation& reservation) {
  Lengths lengths(board_.nodes());
  while (addTurn()) {
    std::uint64_t bytes = reservation.bytes();
    for (const RowChange& change : newForcerToMove_) bytes += lengths.bytesToRecord(change.row);
    reservation.set(bytes);
    pool_.forEachRange(newForcerToMove_.size(), wordBits, [&](std::size_t begin, std::size_t end) {
      for (std::size_t i = begin; i < end; ++i) lengths.record(newForcerToMove_[i], turns_);
    });
  }
  return lengths;
}

}  // namespace pounce::graph
