// The solved phases of a list in memory, where walks can probe them millions of times a second.
#pragma once

#include <array>
#include <atomic>
#include <deque>
#include <mutex>
#include <unordered_set>

#include "snails/proof/claim.hpp"
#include "snails/proof/list_catalogue.hpp"
#include "snails/retrograde/store/result_file.hpp"

namespace pounce::snails::proof {

/// The same for all mirror images of a position, even if the defender stands symmetrically.
Oriented leastImageOf(const Position& position);

struct OrientedHash {
  std::size_t operator()(const Oriented& position) const noexcept {
    return 31 * PlacementHash()(position.defender) + PlacementHash()(position.attacker);
  }
};

/// Every position here has the attacker to move. Any number of threads may ask at once.
class SafeSet {
 public:
  /// The phases must be solved, and the catalogue must outlive this.
  SafeSet(const ListCatalogue& catalogue, const std::vector<Material>& phases);

  /// Adds a position that a search has shown to be safe, though no row covers it. No other call may
  /// run meanwhile.
  void add(const Position& position) {
    added_.insert(leastImageOf(position));
    phases_[retrograde::phaseOf(position).id()]->hasAdded = true;
  }
  /// Replaces all that has been added.
  void keepOnly(const std::vector<Position>& positions) {
    added_.clear();
    for (const Position& position : positions) add(position);
  }

  /// A row's strength estimates the share of its legal positions that it covers. This returns the
  /// strength of the row that covers the position, or 0 if there is none stronger than `toBeat`. An
  /// added position has a tiny strength, below that of any row.
  float strength(const Position& position, float toBeat = 0) const;
  bool covers(const Position& position) const { return strength(position) > 0; }
  bool isInRow(const Position& position) const { return strength(position, leastStrength) > 0; }
  /// Whether the defender's placement is listed for these armies, covered or not.
  bool hasRow(const Position& position) const;
  Covers asCovers() const {
    return [this](const Position& position) { return covers(position); };
  }
  /// The positions after the attacking moves that no row answers.
  std::vector<Position> gapsAfter(const Position& position) const;
  /// About how many positions a tree from here would have, judging by the number of attacking moves
  /// that no row answers.
  std::int32_t guessTreeSize(const Position& position) const;
  /// Gives that guess for `Leaves::treeSize`, but 1 for a covered position and `Leaves::lost` for
  /// one that is taken to be lost.
  std::int32_t treeSize(const Position& position) const;

  /// Calls `visit(material, placement, strength)` for every row.
  void forEachRow(const std::function<void(Material, const Placement&, float)>& visit) const;
  std::uint64_t unpackedBytes() const;
  /// Frees what has been unpacked. No other call may run meanwhile.
  void forget() const;
  /// The total size of the phases' files.
  std::uint64_t bytes() const;

 private:
  static constexpr float leastStrength = 1e-6F;

  struct Phase {
    using Chunk = std::array<Bitboard, retrograde::chunkWords>;

    Phase(const ListCatalogue& catalogue, Material material);
    /// Returns a word with the bits of illegal positions cleared. Its chunk is unpacked when it is
    /// first needed.
    Bitboard word(std::size_t block, std::size_t index) const;
    const Chunk* unpack(std::size_t block, std::size_t chunk) const;

    retrograde::ResultFile file;
    std::size_t chunksPerBlock;
    std::vector<float> strengths;  ///< By row.
    bool hasAdded = false;
    mutable std::vector<std::atomic<const Chunk*>> chunks;
    mutable std::mutex mutex;
    mutable std::deque<Chunk> unpacked;
  };

  /// A quiet move of the defender to a row.
  struct Retreat {
    Bitboard cells;  ///< The cells that the move passes over, and its target.
    retrograde::Rows::Place place;
  };

  const Phase& phaseOf(const Position& position) const;
  /// Whether the defender, who is to move, can reach a position that a row covers, by one of these
  /// retreats or by a capture.
  bool isAnswered(const Position& position, const Phase& phase,
                  std::span<const Retreat> retreats) const;
  /// Calls `visit` with the position after each attacking move that no row answers, and returns
  /// whether the defender has any retreat.
  template <class Visit>
  bool forEachGap(const Position& position, const Visit& visit) const;

  std::array<std::unique_ptr<Phase>, Material::idCount> phases_;
  std::unordered_set<Oriented, OrientedHash> added_;
};

}  // namespace pounce::snails::proof
