// An open proof, with its caches of chunks and trees and its allowance for downloads.
#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <set>

#include "base/lru_cache.hpp"
#include "pounce/proof.hpp"
#include "snails/proof/search.hpp"
#include "snails/proof/word_source.hpp"

namespace pounce::snails::proof {

/// Safe from any number of threads. A read that throws leaves it as it was.
class StoredSet {
 public:
  using Slot = WordSource::Slot;
  /// Where a position's bit is stored.
  struct Bit {
    Slot slot;
    Square cell;
  };

  static Proof proofOf(std::shared_ptr<const WordSource> source);
  static const StoredSet& of(const Proof& proof) { return *proof.set_; }

  explicit StoredSet(std::shared_ptr<const WordSource> source) : source_(std::move(source)) {}

  const WordSource& source() const { return *source_; }
  /// Nothing if the position has no row. It reads no chunk.
  std::optional<Bit> locate(const Position& position) const;
  bool read(const Bit& bit) const;
  bool covers(const Position& position) const;

  /// Adds one move's share to the allowance of bytes that may be downloaded. Each new piece (a file
  /// of several chunks) takes its size from it. Reading a local folder is free.
  void allowOneMove() const;
  bool isAllowanceLeft() const;
  /// Whether reading the slot would download a piece that has not been read before.
  bool hasPrice(const Slot& slot) const;

  /// Keeps the latest few trees of perfect play. A tree's root is its first position.
  void keep(std::shared_ptr<const Tree> tree) const;
  /// Returns the kept tree with this root, or null if there is none.
  std::shared_ptr<const Tree> keptTree(const Position& root) const;
  /// Whether any kept tree has the position. That tree then counts as the latest.
  bool keepsTreeWith(const Position& position) const;

 private:
  void pay(const Slot& slot) const;

  std::shared_ptr<const WordSource> source_;
  mutable LruCache<std::vector<Bitboard>, 256> chunks_;  ///< Up to 64 MiB.
  mutable std::mutex mutex_;                             ///< Guards the members below.
  mutable std::set<std::pair<int, std::size_t>> paidPieces_;
  mutable std::int64_t allowance_ = 0;
  mutable std::deque<std::shared_ptr<const Tree>> trees_;
};

/// A key that is different for every chunk of a proof.
inline std::uint64_t chunkKey(const WordSource::Slot& slot) {
  return std::uint64_t{slot.chunk} * Material::idCount + slot.material.id();
}

}  // namespace pounce::snails::proof
