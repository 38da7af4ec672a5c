// The solved phases of a list in memory, where walks can probe them millions of times a second.
#pragma once

#include <array>
#include <mutex>
#include <unordered_set>

#include "snails/proof/claim.hpp"
#include "snails/proof/list_catalogue.hpp"
#include "snails/retrograde/store/result_file.hpp"

namespace pounce::snails::proof {

/// The same for all mirror images of a position, even if the defender stands symmetrically.
Oriented leastImageOf(const Position& position);

/// Every position here has the attacker to move. Any number of threads may ask at once.
class SafeSet {
 public:
  /// The phases must be solved, and the catalogue must outlive this.
  SafeSet(const ListCatalogue& catalogue, const std::vector<Material>& phases);

  /// For a position that a search has shown to be safe, though no row covers it. No other call may
  /// run meanwhile.
  void add(const Position& position) { added_.insert(leastImageOf(position)); }

  /// About the share of its row's positions that are covered, if this one is and that share is
  /// above `toBeat`; otherwise 0.
  float strength(const Position& position, float toBeat = 0) const;
  bool covers(const Position& position) const { return strength(position) > 0; }
  bool isInRow(const Position& position) const { return strength(position, leastStrength) > 0; }
  Covers asCovers() const {
    return [this](const Position& position) { return covers(position); };
  }
  /// As `Leaves::treeSize`, from the number of attacking moves that no row answers.
  std::int32_t treeSize(const Position& position) const;

  /// Calls `visit(material, placement, strength)` for every row.
  void forEachRow(const std::function<void(Material, const Placement&, float)>& visit) const;
  /// Of the phases' files.
  std::uint64_t bytes() const;

 private:
  static constexpr float leastStrength = 1e-6F;

  struct Phase {
    Phase(const ListCatalogue& catalogue, Material material);
    /// It is unpacked when it is first needed.
    const Bitboard* block(std::size_t number) const;

    retrograde::ResultFile file;
    std::vector<float> strengths;  ///< By row.
    mutable std::vector<std::once_flag> unpacked;
    mutable std::vector<std::vector<Bitboard>> blocks;
  };
  struct OrientedHash {
    std::size_t operator()(const Oriented& position) const noexcept {
      return 31 * PlacementHash()(position.defender) + PlacementHash()(position.attacker);
    }
  };

  /// A quiet move of the defender to a row.
  struct Retreat {
    Bitboard cells;  ///< Those that it passes over, and its target.
    retrograde::Rows::Place place;
  };

  const Phase& phaseOf(const Position& position) const;
  /// The defender is to move here, and has these retreats.
  bool isAnswered(const Position& position, const Phase& phase,
                  std::span<const Retreat> retreats) const;

  std::array<std::unique_ptr<Phase>, Material::idCount> phases_;
  std::unordered_set<Oriented, OrientedHash> added_;
};

}  // namespace pounce::snails::proof
