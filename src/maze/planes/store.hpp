// Every tile is stored once, so that planes share whatever they have in common.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <vector>

#include "maze/planes/tile.hpp"

namespace pounce::maze {

/// Thrown by `TileStore::intern`. The work can be tried again after a collection.
struct StoreFull {};

/// Any number of threads may read and intern at once. A collection needs the store to itself: it is
/// `unmarkAll`, then `mark` for each plane still in use, then `sweep`.
class TileStore {
 public:
  /// The slots that one thread is filling. It must be reset after a collection.
  struct Cursor {
    std::size_t next = 0;
    std::size_t end = 0;
  };

  static constexpr std::size_t chunkTiles = 2048;
  static constexpr std::size_t mostTiles = std::size_t{1} << 31;
  /// A tile costs its own bytes, one for its level, and one and a half entries of the index.
  static constexpr std::size_t bytesPerTile = sizeof(Tile) + 1 + 12;

  /// Capacities are multiples of `chunkTiles`.
  explicit TileStore(std::size_t capacity);

  const Tile& operator[](Plane plane) const {
    const Plane slot = slotOf(plane);
    return (*chunks_[slot / chunkTiles])[slot % chunkTiles];
  }

  /// Stores the tile unless an equal one is there, and returns its number. The tile must be neither
  /// empty nor full.
  Plane intern(const Tile& tile, int level, Cursor& cursor);

  void unmarkAll();
  void mark(Plane plane, int level);
  /// The capacity never shrinks.
  void sweep(std::size_t capacity);

  std::size_t capacity() const { return levels_.size(); }
  std::size_t marked() const { return marked_; }

 private:
  using Chunk = std::array<Tile, chunkTiles>;

  /// The full plane wraps round to slot 0, and the empty plane has slot 1.
  static constexpr Plane slotOf(Plane plane) { return plane + 1; }
  static constexpr Plane planeAt(std::size_t slot) { return static_cast<Plane>(slot - 1); }
  static constexpr std::size_t reservedSlots = 2;
  static constexpr std::uint8_t unused = 0xff;

  Tile& tileAt(std::size_t slot) { return (*chunks_[slot / chunkTiles])[slot % chunkTiles]; }
  std::size_t homeOf(std::uint32_t key) const { return std::uint64_t{key} * index_.size() >> 32; }
  std::size_t following(std::size_t at) const { return at + 1 == index_.size() ? 0 : at + 1; }
  std::size_t freeSlot(Cursor& cursor);
  void indexMarkedTiles();

  std::vector<std::unique_ptr<Chunk>> chunks_;
  /// For each slot, the level of the tile that the last collection kept there.
  std::vector<std::uint8_t> levels_;
  /// A hash table with open addressing. An entry has a tile's hash in its high half and its `Plane`
  /// in its low half, or is 0 if unused.
  std::vector<std::atomic<std::uint64_t>> index_;
  std::size_t marked_ = 0;
  alignas(64) std::atomic<std::size_t> unclaimed_ = reservedSlots;
};

}  // namespace pounce::maze
