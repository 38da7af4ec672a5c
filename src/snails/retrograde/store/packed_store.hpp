#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

#include "base/zeroed_array.hpp"
#include "snails/retrograde/store/checkpoint.hpp"

namespace pounce::snails::retrograde {

/// A buffer for one block. It takes no memory until it is used.
class BlockBuffer {
 public:
  Bitboard* reserve(std::size_t words);

 private:
  std::optional<ZeroedArray<Bitboard>> words_;
  std::size_t size_ = 0;
};

/// The memory that a phase and its sub-endgames share. How well blocks pack is not known
/// beforehand, so the memory goes to whoever asks first. Any number of threads may use it.
class Allowance {
 public:
  explicit Allowance(std::uint64_t bytes) : words_(bytes / sizeof(Bitboard)) {}

  std::uint64_t words() const { return words_; }
  /// Takes as many words as it can up to `most`, or none if that is fewer than `least`.
  std::uint64_t take(std::uint64_t least, std::uint64_t most);
  void giveBack(std::uint64_t words) { words_ += words; }

 private:
  std::atomic<std::uint64_t> words_;
};

/// Keeps blocks packed: in memory while the allowance lasts, and the others in a file. Threads may
/// share it, as long as none reads a block while another puts it.
class PackedStore {
 public:
  /// The blocks are numbered below `blocks`. The allowance must outlive this.
  PackedStore(std::size_t blocks, std::size_t blockWords, Allowance& allowance,
              std::unique_ptr<const Checkpoint> file);
  PackedStore(const PackedStore&) = delete;
  PackedStore& operator=(const PackedStore&) = delete;
  ~PackedStore() { allowance_.giveBack(taken_); }

  const Checkpoint& file() const { return *file_; }
  bool isInMemory(std::size_t block) const { return !slots_[block].empty(); }
  /// The block must have been put. If it is read from the file, the result points into the buffer.
  PackedBlock get(std::size_t block, BlockBuffer& buffer) const;
  void put(std::size_t block, const Bitboard* words, BlockBuffer& buffer);

 private:
  /// Empty if the allowance has run out.
  std::span<Bitboard> allocate(std::size_t words);

  std::size_t blockWords_;
  Allowance& allowance_;
  std::unique_ptr<const Checkpoint> file_;
  std::vector<std::span<Bitboard>> slots_;

  std::mutex allocating_;
  std::vector<ZeroedArray<Bitboard>> arenas_;
  std::span<Bitboard> free_;  ///< The rest of the last arena.
  std::uint64_t taken_ = 0;
};

}  // namespace pounce::snails::retrograde
