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
  /// The lost cells of each word. `retract` reads whole vectors, so a line's worth of memory after
  /// the last must be readable.
  std::span<const Bitboard> snails;
};

/// The solved block that the defender reaches by taking one of the attacker's pieces.
struct Capture {
  Square cell;
  Symmetry symmetry;  ///< Carries the attacker's other pieces to that block's column.
  const Rows& rows;
  PackedBlock words;
};

/// The defender's moves in one block, and the words that they lead to.
struct Replies {
  const Rows& rows;  ///< Where the defender stands before its move.
  const Links& links;
  Column attacker;
  const Bitboard* safe;           ///< The block that the links lead into.
  std::vector<Capture> captures;  ///< One for each of the attacker's pieces, by cell.
};

/// Fills `words` with the lines of the rows from `first` on. Every legal position is marked safe,
/// and the counters get their starting values.
void fillLegal(const Rows& rows, const Column& attacker, std::span<Bitboard> words,
               std::size_t first = 0);

struct Found {
  std::size_t words = 0;
  /// The new losses, each counted once for every mirror image of its row.
  std::uint64_t losses = 0;
};

/// The most rows that one call searches. It bounds the size of the lists of lost words.
inline constexpr std::size_t rowsAtATime = 4096;

/// Searches the rows that are `due`, of which there may be up to `rowsAtATime`, and updates their
/// counters. The number and the lost cells of each word with a new loss go to `words` and `snails`,
/// which need room for every word of those rows.
Found findLost(const Replies& replies, std::span<const std::uint32_t> due, Bitboard* counters,
               std::uint32_t* words, Bitboard* snails);

/// The block in which positions are struck out.
struct Target {
  const Rows& rows;
  Bitboard* words;
  std::uint8_t* changed;  ///< A flag for each row, set if the row changes. It may be null.
};

/// Strikes out the positions from which this step of a cat or a rabbit leads to a lost one. `lost`
/// must come from the block that the step leads to.
void retract(const Columns::Step& step, const LostWords& lost, const Target& target);
/// Does the same for the steps of the attacker's snail, so `lost` must come from the target itself.
void retractSnail(const LostWords& lost, const Target& target);

}  // namespace pounce::snails::retrograde
