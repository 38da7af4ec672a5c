// The placements that a defender may use. Any list gives a safe set; a poor one proves less.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "snails/proof/terms.hpp"

namespace pounce::snails::proof {

inline constexpr int tierCount = 4;

/// A placement has a row against each army of its own tier or a lower one: 0 for up to two pieces
/// beside the snail, 1 for SCRR, 2 for SCCR and 3 for SCCRR.
constexpr int tierOf(PieceCounts attacker) {
  if (attacker.size() <= 2) return 0;
  return attacker.size() == 4 ? 3 : attacker.cats;
}

struct PlacementList {
  /// The list that proves the start.
  static PlacementList shipped();
  /// Every placement of the defenders of these phases.
  static PlacementList complete(const std::vector<Material>& phases);
  /// Each line is a tier and a placement, as in "3 Sc1 Cc3 Ce3 Rd1 Rc2", or a single position, as
  /// in "Sc1 Cc3 v Sd7 Rc6". Throws `InputError`, whose message calls the text `name`.
  static PlacementList parse(std::string_view text, std::string_view name);
  static PlacementList read(const std::filesystem::path& path);

  /// The placement may be given under any symmetry. If it is listed at a higher tier already, it
  /// keeps that tier.
  void add(const Placement& placement, int tier);

  std::string text() const;

  std::map<Placement, int> tiers{};  ///< The tier of each canonical placement.
  /// Single positions, with the attacker to move. If the defender's placement is not listed for a
  /// position's armies, it gets a sparse row that holds only such positions.
  std::vector<Position> positions{};
};

}  // namespace pounce::snails::proof
