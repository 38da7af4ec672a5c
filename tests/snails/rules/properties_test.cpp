// The bitboard rules against the plain reference, on random set-ups of any density.
#include <gtest/gtest.h>

#include <set>

#include "base/random.hpp"
#include "pounce/snails.hpp"
#include "reference/snails.hpp"

namespace pounce::snails {
namespace {

using reference::SnailsBoard;
using reference::SnailsRequest;

SnailsBoard randomBoard(Random& random) {
  while (true) {
    SnailsBoard board{std::vector<std::string>(7, "......."), random.below(2) == 0};
    const auto put = [&](char piece) {
      const int cell = random.below(49);
      char& letter = board.cells[cell / 7][cell % 7];
      if (letter != 'S') letter = piece;
      return letter == piece;
    };
    for (int count = random.below(random.between(1, 40)); count > 0; --count) {
      put(random.pick(std::string_view("CRcr")));
    }
    if (put('S') && put('s') && !board.threatened(!board.redToMove)) return board;
  }
}

/// Half are valid, and the rest are near misses.
SnailsRequest randomRequest(const SnailsBoard& board, Random& random) {
  const std::vector<SnailsRequest> valid = board.validRequests();
  SnailsRequest request = valid.empty() ? SnailsRequest{3, 3, 3, 4} : random.pick(valid);
  while (random.below(2) == 0) request[random.below(4)] = random.between(-1, 7);
  return request;
}

Request requestOf(const SnailsRequest& numbers) {
  return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

/// One of the board's eight symmetries, by the three bits of `which`.
SnailsBoard transformed(const SnailsBoard& board, int which) {
  SnailsBoard result = board;
  for (int cell = 0; cell < 49; ++cell) {
    const int row = (which & 1) != 0 ? 6 - cell / 7 : cell / 7;
    const int column = (which & 2) != 0 ? 6 - cell % 7 : cell % 7;
    ((which & 4) != 0 ? result.cells[column][row] : result.cells[row][column]) =
        board.cells[cell / 7][cell % 7];
  }
  return result;
}

std::uint64_t countOf(const SnailsBoard& board) { return perft(Position::fromFen(board.fen()), 3); }

void forEachSeed(void (*check)(Random&)) {
  for (std::uint64_t seed = 0; seed < 100 && !::testing::Test::HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    check(random);
  }
}

TEST(Rules, MovesLeadWhereTheReferenceDoes) {
  forEachSeed([](Random& random) {
    for (int round = 0; round < 20; ++round) {
      const SnailsBoard board = randomBoard(random);
      std::set<std::string> expected;
      for (const SnailsRequest& request : board.validRequests()) {
        expected.insert(board.after(request)->fen());
      }
      const Position position = Position::fromFen(board.fen());
      std::set<std::string> found;
      for (const Move move : position.legalMoves()) found.insert(position.after(move).fen());
      ASSERT_EQ(found, expected);
      ASSERT_EQ(position.legalMoves().size(), expected.size());
      ASSERT_EQ(position.threats() != 0, board.threatened(board.redToMove));
    }
  });
}

TEST(Rules, TheRefereeAgreesAndARefusalChangesNothing) {
  forEachSeed([](Random& random) {
    SnailsBoard board = randomBoard(random);
    board.won = board.threatened(board.redToMove) && board.validRequests().empty();
    Referee referee(Position::fromFen(board.fen()));
    for (int count = 0; count < 40; ++count) {
      const SnailsRequest request = randomRequest(board, random);
      const std::string before = referee.position().fullFen();
      const Ruling ruling = referee.submit(requestOf(request));
      ASSERT_EQ(std::string(toString(ruling.answer)), board.submit(request));
      ASSERT_EQ(referee.position().fen(), board.fen());
      ASSERT_EQ(ruling.refusal.has_value(), (ruling.answer == Answer::invalid));
      ASSERT_EQ(ruling.move.has_value(), (referee.position().fullFen() != before));
    }
  });
}

TEST(Rules, SymmetryAndColourSwapKeepTheCounts) {
  forEachSeed([](Random& random) {
    const SnailsBoard board = randomBoard(random);
    const std::uint64_t count = countOf(board);
    for (int which = 1; which < 8; ++which) ASSERT_EQ(countOf(transformed(board, which)), count);

    SnailsBoard swapped = board;
    swapped.redToMove = !board.redToMove;
    for (std::string& row : swapped.cells) {
      for (char& letter : row) letter = letter == '.' ? '.' : static_cast<char>(letter ^ 0x20);
    }
    ASSERT_EQ(countOf(swapped), count);
  });
}

}  // namespace
}  // namespace pounce::snails
