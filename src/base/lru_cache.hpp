#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <mutex>

#include "base/random.hpp"

namespace pounce {

/// A cache of roughly the `capacity` most recently used items. They are kept in many small sets,
/// each with its own lock, so that threads seldom wait for each other.
template <class Item, std::size_t capacity>
class LruCache {
 public:
  /// Returns `read(item)` for the key's item. On a cache miss, `fill(item)` sets it first.
  template <class Fill, class Read>
  auto use(std::uint64_t key, const Fill& fill, const Read& read) {
    Set& set = sets_[mixBits(key) % sets_.size()];
    const std::scoped_lock lock(set.mutex);
    // Without a match, this stops at the least recently used.
    const auto entry = std::find_if(set.entries.begin(), set.entries.end() - 1,
                                    [&](const Entry& candidate) { return candidate.key == key; });
    if (entry->key != key) {
      entry->key = vacant;  // In case `fill` throws.
      if (!entry->item) entry->item = std::make_unique<Item>();
      fill(*entry->item);
      entry->key = key;
    }
    std::rotate(set.entries.begin(), entry, entry + 1);
    return read(*set.entries.front().item);
  }

 private:
  static constexpr std::uint64_t vacant = ~std::uint64_t{0};
  static constexpr std::size_t ways = 8;
  struct Entry {
    std::uint64_t key = vacant;
    std::unique_ptr<Item> item;
  };
  struct alignas(64) Set {
    std::mutex mutex;
    std::array<Entry, ways> entries;  ///< The most recently used first.
  };

  std::array<Set, capacity / ways> sets_;
};

}  // namespace pounce
