#include "snails/retrograde/material.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <bitset>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "pounce/notation.hpp"
#include "snails/rules/bitboard.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::snails {
namespace {

PieceCounts countsOf(const Position& position, Side side) {
  return {std::popcount(position.cats(side)), std::popcount(position.rabbits(side))};
}

bool isReachable(PieceCounts pieceCounts) {
  return pieceCounts.cats <= PieceCounts::mostOfAKind &&
         pieceCounts.rabbits <= PieceCounts::mostOfAKind;
}

/// Returns nothing unless the letters name one snail and any number of cats and rabbits.
std::optional<PieceCounts> parseSide(std::string_view letters) {
  const auto count = [&](char upper, char lower) {
    return static_cast<int>(std::count(letters.begin(), letters.end(), upper) +
                            std::count(letters.begin(), letters.end(), lower));
  };
  const PieceCounts pieceCounts{count('C', 'c'), count('R', 'r')};
  if (count('S', 's') != 1 || pieceCounts.size() + 1 != std::ssize(letters)) return std::nullopt;
  return pieceCounts;
}

std::string lettersOf(PieceCounts pieceCounts) {
  return 'S' + std::string(pieceCounts.cats, 'C') + std::string(pieceCounts.rabbits, 'R');
}

/// All that captures can leave of one side's pieces, from all of them down.
std::vector<PieceCounts> partsOf(PieceCounts pieceCounts) {
  std::vector<PieceCounts> parts;
  for (int cats = pieceCounts.cats; cats >= 0; --cats) {
    for (int rabbits = pieceCounts.rabbits; rabbits >= 0; --rabbits)
      parts.push_back({cats, rabbits});
  }
  return parts;
}

}  // namespace

Material Material::parse(std::string_view text) {
  const std::size_t versus = text.find_first_of("vV");
  const auto first = parseSide(text.substr(0, versus));
  const auto second = versus == text.npos ? std::nullopt : parseSide(text.substr(versus + 1));
  if (!first || !second) {
    throw InputError(fmt::format(
        "{} is not an ending: give Red's pieces, \"v\" and Blue's, with one S (snail) a side and "
        "any C (cat) and R (rabbit), as in SCCvSR",
        quote(text)));
  }
  if (!isReachable(*first) || !isReachable(*second)) {
    throw InputError(
        fmt::format("{} has no table: a side has at most two cats and two rabbits", quote(text)));
  }
  return {*first, *second};
}

std::optional<Material> Material::of(const Position& position) {
  const Material material{countsOf(position, Side::red), countsOf(position, Side::blue)};
  if (!isReachable(material.red) || !isReachable(material.blue) ||
      (position.rabbits() & ~rabbitCells) != 0) {
    return std::nullopt;
  }
  return material;
}

std::string Material::name() const { return lettersOf(red) + 'v' + lettersOf(blue); }

std::vector<Material> Material::withSubEndgames() const {
  std::vector<Material> subEndgames;
  for (const PieceCounts redPart : partsOf(red)) {
    for (const PieceCounts bluePart : partsOf(blue)) subEndgames.push_back({redPart, bluePart});
  }
  return subEndgames;
}

std::string whyUnreachable(const Position& position) {
  for (const Side side : {Side::red, Side::blue}) {
    const PieceCounts pieceCounts = countsOf(position, side);
    if (isReachable(pieceCounts)) continue;
    return fmt::format("{} has {}, and tables hold at most two of a kind a side", nameOf(side),
                       pieceCounts.cats > PieceCounts::mostOfAKind
                           ? counted(pieceCounts.cats, "cat")
                           : counted(pieceCounts.rabbits, "rabbit"));
  }
  return fmt::format(
      "no game can bring a rabbit to {}, and tables hold rabbits only where row + column is odd",
      toString(lowest(position.rabbits() & ~rabbitCells)));
}

std::vector<Material> endingsUpTo(int pieces) {
  constexpr PieceCounts whole{PieceCounts::mostOfAKind, PieceCounts::mostOfAKind};
  std::vector<Material> endings = Material{whole, whole}.withSubEndgames();
  std::erase_if(endings, [&](Material ending) {
    return ending.pieces() > pieces || ending != ending.stored();
  });
  std::stable_sort(endings.begin(), endings.end(),
                   [](Material a, Material b) { return a.pieces() < b.pieces(); });
  return endings;
}

std::vector<Material> withDependencies(const std::vector<Material>& endings) {
  std::bitset<Material::idCount> needed;
  for (const Material ending : endings) {
    for (const Material subEndgame : ending.withSubEndgames()) needed.set(subEndgame.stored().id());
  }
  std::vector<Material> all = endingsUpTo(mostPiecesInGame);
  std::erase_if(all, [&](Material ending) { return !needed.test(ending.id()); });
  return all;
}

Position withColoursSwapped(const Position& position) {
  Setup setup = setupOf(position);
  std::swap(setup.red, setup.blue);
  setup.toMove = opponent(setup.toMove);
  return UncheckedPosition::from(setup);
}

}  // namespace pounce::snails
