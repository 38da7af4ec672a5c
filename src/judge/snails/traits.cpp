#include "judge/snails/traits.hpp"

#include <algorithm>
#include <initializer_list>

#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

std::uint64_t hashOf(std::uint64_t hash, std::initializer_list<int> facts) {
  for (const int fact : facts) hash = 257 * hash + static_cast<std::uint8_t>(fact);
  return mixBits(hash);
}

/// 0 for an empty cell, 1 for the mover's piece, 2 for the other side's.
int ownerAt(const Position& position, Square cell) {
  if (!contains(position.occupied(), cell)) return 0;
  return contains(position.pieces(position.toMove()), cell) ? 1 : 2;
}

/// Where the first of the pieces stands, seen from a cell.
int offsetTo(Bitboard pieces, Square from) {
  return pieces == 0 ? 0 : lowest(pieces).index - from.index;
}

}  // namespace

Traits::Traits(const Moment& moment) {
  const Position& position = moment.before;
  const Ruling& ruling = moment.ruling;
  const std::optional<Piece> piece = position.pieceAt(moment.from());
  const std::uint64_t base =
      hashOf(0, {static_cast<int>(position.toMove()), piece ? static_cast<int>(piece->kind) : -1,
                 ruling.refusal ? static_cast<int>(*ruling.refusal) : -1,
                 static_cast<int>(ruling.answer), ruling.captured.has_value()});

  const Bitboard met = ruling.move                                  ? ruling.move->to.bit()
                       : ruling.refusal == Refusal::blockedByFriend ? ruling.culprits
                                                                    : 0;
  journey = hashOf(base, {1, moment.rows(), moment.columns(), offsetTo(met, moment.from()),
                          met == 0 ? 0 : ownerAt(position, moment.target())});

  const bool exposes = ruling.refusal == Refusal::snailThreatened;
  const bool threatens = ruling.move && ruling.culprits != 0;
  const Square snail = moment.after.snail(moment.after.toMove());
  const Square exposed = exposes && snail == moment.from() ? moment.target() : snail;
  danger =
      hashOf(base, {2, std::popcount(position.threats()),
                    exposes || threatens ? offsetTo(ruling.culprits, exposed) : 0,
                    threatens ? std::min(countMoves(moment.after, moment.after.toMove()), 2) : 0,
                    ruling.stalemates});

  const bool placeMatters = ruling.move.has_value() || exposes;
  start = hashOf(base, {3, placeMatters ? moment.from().index : -1});
  target = hashOf(base, {4, placeMatters ? moment.target().index : -1});
}

}  // namespace pounce::judge
