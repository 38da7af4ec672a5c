// Retrograde analysis at one bit a position, a line of eight words at a time.
//
// A slab holds the positions, attacker to move, in which the defender is not yet known to lose.
// With the defender to move, a position is lost if it is no stalemate and no reply leads to a bit
// that is still set. `findLost` lists those, and needs only its own slab, since the defender's
// moves leave the attacker where it is. `retract` then strikes out of any slab the positions from
// which the attacker can move to them.
//
// Slabs hold only legal positions, so a reply that leaves the snail threatened finds no bit and
// needs no test. The kernel sees pointers to slabs: it does not know where they are kept.
#pragma once

#include <span>

#include "snails/retrograde/columns.hpp"
#include "snails/retrograde/links.hpp"

namespace pounce::snails::retrograde {

/// Words in which the defender, to move, is lost. They are in order.
struct LostWords {
  std::span<const std::uint32_t> words;
  std::span<const Bitboard> snails;  ///< To be retracted, they must have a line of slack behind.
};

/// The finished slab that the defender reaches by taking one of the attacker's pieces.
struct Capture {
  Square cell;
  Symmetry symmetry;  ///< Carries the attacker's other pieces to that slab's column.
  const Bitboard* words;
};

/// All that the defender can do in one slab.
struct Replies {
  const Rows& rows;
  const Links& links;
  Column attacker;
  const Bitboard* safe;  ///< The slab that the links lead into.
  std::vector<Capture> captures;
};

/// Writes the lines of the rows from `first` on, with every legal position safe.
///
/// A word's bits off the board are its tallies, of what `findLost` last saw there with the defender
/// to move: how many cells a quiet reply spares, and how many are lost. The first can only fall and
/// the second only rise, so a word in which either stands has no new loss.
void fillLegal(const Rows& rows, const Column& attacker, std::span<Bitboard> words,
               std::size_t first = 0);

struct Found {
  std::size_t words = 0;
  std::uint64_t losses = 0;  ///< New ones, each counted for all images of its row.
};

/// Looks through the lines of these rows, and writes the lost words. Given the slab as `tallies`,
/// it keeps those up to date, and leaves out the words that have no new loss.
Found findLost(const Replies& replies, std::span<const std::uint32_t> due, Bitboard* tallies,
               std::uint32_t* words, Bitboard* snails);

/// A slab that is being struck.
struct Target {
  const Rows& rows;
  Bitboard* words;
  std::uint8_t* changed;  ///< By row: set where a bit is struck. It may be null.
};

/// `lost` is of the slab that the step leads to.
void retract(const Columns::Step& step, const LostWords& lost, const Target& target);
/// `lost` is of the target's own slab.
void retractSnail(const LostWords& lost, const Target& target);
/// The step as the capture of a `victim`. `lost` is of the phase without it.
void retractCapture(const Columns::Step& step, Kind victim, const LostWords& lost,
                    const Target& target);

}  // namespace pounce::snails::retrograde
