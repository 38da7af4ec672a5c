#include "judge/snails/scenarios.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "pounce/notation.hpp"
#include "snails/rules/attacks.hpp"

namespace pounce::judge {

std::string nameOf(const Scenario& scenario) {
  std::string name(scenario.rule);
  if (scenario.kind) name += fmt::format("-{}", snails::nameOf(*scenario.kind));
  if (const int length = std::max(std::abs(scenario.rows), std::abs(scenario.columns))) {
    name += '-';
    if (scenario.rows != 0) name += scenario.rows > 0 ? "north" : "south";
    if (scenario.columns != 0) name += scenario.columns > 0 ? "east" : "west";
    if (length > 1) name += fmt::format("-{}", length);
  }
  return name + (scenario.side == snails::Side::red ? "-by-red" : "-by-blue");
}

snails::Bitboard reachOf(snails::Kind kind, snails::Square from, snails::Bitboard occupied,
                         int extra) {
  const auto attacks = kind == snails::Kind::cat ? snails::catAttacks : snails::rabbitAttacks;
  if (extra == 0) return attacks(from, occupied);
  return snails::detail::walkRays(kind, from, occupied, rangeOf(kind) + extra);
}

snails::Bitboard reachersOf(const snails::Position& position, snails::Side side,
                            snails::Square target, snails::Bitboard occupied, int extra) {
  return (reachOf(snails::Kind::cat, target, occupied, extra) & position.cats(side)) |
         (reachOf(snails::Kind::rabbit, target, occupied, extra) & position.rabbits(side));
}

}  // namespace pounce::judge
