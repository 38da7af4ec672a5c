// Retrograde analysis at one bit a position, a line of eight words at a time.
//
// A block holds the positions, attacker to move, in which the defender is not yet known to lose.
// With the defender to move, a position is lost if it is no stalemate and no reply leads to a bit
// that is still set. `findLost` lists those, and needs only its own block, since the defender's
// moves leave the attacker where it is. `retract` then strikes out of any block the positions from
// which the attacker can move to them.
//
// Blocks hold only legal positions, so a reply that leaves the snail threatened finds no bit and
// needs no test. The kernel sees pointers to blocks: it does not know where they are kept.
#pragma once

#include <span>

#include "snails/retrograde/columns.hpp"
#include "snails/retrograde/kernel/links.hpp"
#include "snails/retrograde/store/packed_block.hpp"

namespace pounce::snails::retrograde {

/// Words in which the defender, to move, is lost.
struct LostWords {
  std::span<const std::uint32_t> words;
  std::span<const Bitboard> snails;  ///< To be retracted, they must have a line of slack behind.
};

/// The solved block that the defender reaches by taking one of the attacker's pieces.
struct Capture {
  Square cell;
  Symmetry symmetry;  ///< Carries the attacker's other pieces to that block's column.
  const Rows& rows;
  PackedBlock words;
};

/// All that the defender can do in one block.
struct Replies {
  const Rows& rows;  ///< Where the defender stands before its move.
  const Links& links;
  Column attacker;
  const Bitboard* safe;           ///< The block that the links lead into.
  std::vector<Capture> captures;  ///< One for each of the attacker's pieces, by cell.
};

/// Writes the lines of the rows from `first` on, with every legal position safe and fresh counters.
void fillLegal(const Rows& rows, const Column& attacker, std::span<Bitboard> words,
               std::size_t first = 0);

struct Found {
  std::size_t words = 0;
  std::uint64_t losses = 0;  ///< New ones, each counted for all images of its row.
};

/// So many rows are searched at a time, which bounds the lists.
inline constexpr std::size_t rowsAtATime = 4096;

/// Looks through the lines of up to `rowsAtATime` rows, brings their counters up to date, and
/// writes the words that have a new loss. The lists need room for every word of the lines.
Found findLost(const Replies& replies, std::span<const std::uint32_t> due, Bitboard* counters,
               std::uint32_t* words, Bitboard* snails);

/// A block that is being struck.
struct Target {
  const Rows& rows;
  Bitboard* words;
  std::uint8_t* changed;  ///< By row: set where a bit is struck. It may be null.
};

/// `lost` is of the block that the step leads to.
void retract(const Columns::Step& step, const LostWords& lost, const Target& target);
/// `lost` is of the target's own block.
void retractSnail(const LostWords& lost, const Target& target);

}  // namespace pounce::snails::retrograde
