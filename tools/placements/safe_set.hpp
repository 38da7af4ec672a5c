// A whole safe set in memory, where walks can probe it millions of times a second.
#pragma once

#include <array>
#include <unordered_map>
#include <unordered_set>

#include "snails/proof/claim.hpp"
#include "snails/proof/phase_file.hpp"

namespace pounce::snails::proof {

class SafeSet {
 public:
  /// Reads the phases that a build left in a folder.
  SafeSet(const std::filesystem::path& folder, const std::vector<Material>& phases,
          const ThreadPool& pool);

  /// For a position that a search has shown to be safe, though no row covers it.
  void add(const Position& position) { added_.insert(position.hash()); }

  /// About the share of its row's positions that are covered, if this one is and that share is
  /// above `toBeat`; otherwise 0.
  float strength(const Position& position, float toBeat = 0) const;
  bool covers(const Position& position) const { return strength(position) > 0; }
  Covers asCovers() const {
    return [this](const Position& position) { return covers(position); };
  }

  /// Calls `visit(material, placement, strength)` for every row.
  void forEachRow(const std::function<void(Material, const Placement&, float)>& visit) const;

 private:
  /// Each run of equal words is kept once, which takes a third of the memory or less.
  class RunLengthRow {
   public:
    RunLengthRow() = default;
    explicit RunLengthRow(std::span<const Bitboard> words);
    Bitboard operator[](std::size_t column) const;

   private:
    struct Group {
      std::uint64_t runStarts = 0;  ///< A bit for each of 64 columns.
      std::size_t earlierRuns = 0;
    };
    std::vector<Group> groups_;
    std::vector<Bitboard> runs_;
  };
  struct StoredRow {
    RunLengthRow words;
    float strength = 0;
  };

  std::vector<Material> phases_;
  std::array<std::unordered_map<Placement, StoredRow, PlacementHash>, Material::idCount> rows_;
  std::unordered_set<std::uint64_t> added_;
};

}  // namespace pounce::snails::proof
