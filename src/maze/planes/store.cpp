#include "maze/planes/store.hpp"

#include <algorithm>
#include <bit>

#include "base/random.hpp"

namespace pounce::maze {
namespace {

constexpr std::array<std::uint64_t, 8> tileSalts{mixBits(1), mixBits(2), mixBits(3), mixBits(4),
                                                 mixBits(5), mixBits(6), mixBits(7), mixBits(8)};

/// A hash with the level in its low bits, since the same bits mean a different set at a different
/// level.
std::uint32_t keyOfTile(const Tile& tile, int level) {
  const auto words = std::bit_cast<std::array<std::uint64_t, 8>>(tile);
  std::uint64_t hash = 0;
  for (int i = 0; i < 8; i += 2) {
    hash += foldWords(words[i] ^ tileSalts[i], words[i + 1] ^ tileSalts[i + 1]);
  }
  return (static_cast<std::uint32_t>(foldWords(hash, tileSalts[0])) & ~7U) | level;
}

}  // namespace

TileStore::TileStore(std::size_t capacity) {
  sweep(capacity);
  tileAt(slotOf(fullPlane)).fill(fullPlane);
  tileAt(slotOf(emptyPlane)).fill(emptyPlane);
}

Plane TileStore::intern(const Tile& tile, int level, Cursor& cursor) {
  const std::uint32_t key = keyOfTile(tile, level);
  for (std::size_t at = homeOf(key);; at = following(at)) {
    std::uint64_t entry = index_[at].load(std::memory_order_acquire);
    if (entry == 0) {
      const std::size_t slot = freeSlot(cursor);
      tileAt(slot) = tile;
      if (index_[at].compare_exchange_strong(entry, std::uint64_t{key} << 32 | planeAt(slot))) {
        ++cursor.next;
        return planeAt(slot);
      }
    }
    const auto plane = static_cast<Plane>(entry);
    if (entry >> 32 == key && sameTile((*this)[plane], tile)) return plane;
  }
}

std::size_t TileStore::freeSlot(Cursor& cursor) {
  constexpr std::size_t claim = 128;
  while (true) {
    for (; cursor.next < cursor.end; ++cursor.next) {
      if (levels_[cursor.next] == unused) return cursor.next;
    }
    const std::size_t first = unclaimed_.fetch_add(claim, std::memory_order_relaxed);
    if (first >= capacity()) throw StoreFull{};
    cursor = {first, std::min(first + claim, capacity())};
  }
}

void TileStore::unmarkAll() {
  std::fill(levels_.begin(), levels_.end(), unused);
  marked_ = 0;
}

void TileStore::mark(Plane plane, int level) {
  const Plane slot = slotOf(plane);
  if (slot < reservedSlots || levels_[slot] != unused) return;
  levels_[slot] = level;
  ++marked_;
  if (level == 0) return;
  for (const Plane child : (*this)[plane]) mark(child, level - 1);
}

void TileStore::sweep(std::size_t capacity) {
  // The old index is freed first, so that the two never take memory together.
  index_ = decltype(index_)();
  levels_.reserve(capacity);
  levels_.resize(capacity, unused);
  while (chunks_.size() * chunkTiles < capacity) {
    chunks_.push_back(std::make_unique_for_overwrite<Chunk>());
  }
  index_ = decltype(index_)(capacity + capacity / 2);
  unclaimed_ = reservedSlots;
  if (marked_ > 0) indexMarkedTiles();
}

void TileStore::indexMarkedTiles() {
  // Entries are inserted in small batches, so that their places in the index can be prefetched.
  std::array<std::uint64_t, 32> batch{};
  for (std::size_t slot = reservedSlots; slot < capacity();) {
    std::size_t count = 0;
    for (; slot < capacity() && count < batch.size(); ++slot) {
      if (levels_[slot] == unused) continue;
      const std::uint32_t key = keyOfTile(tileAt(slot), levels_[slot]);
      __builtin_prefetch(&index_[homeOf(key)]);
      batch[count++] = std::uint64_t{key} << 32 | planeAt(slot);
    }
    for (std::size_t i = 0; i < count; ++i) {
      std::size_t at = homeOf(batch[i] >> 32);
      while (index_[at].load(std::memory_order_relaxed) != 0) at = following(at);
      index_[at].store(batch[i], std::memory_order_relaxed);
    }
  }
}

}  // namespace pounce::maze
