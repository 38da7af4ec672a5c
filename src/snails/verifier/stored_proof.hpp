// Reads a proof as docs/internals/proof-format.md specifies, without the builder's code. Damage
// throws `DamagedFileError`.
#pragma once

#include <atomic>
#include <deque>
#include <map>
#include <mutex>

#include "base/files.hpp"
#include "snails/verifier/geometry.hpp"

namespace pounce::snails::verifier {

/// The file of one pair of armies.
class StoredPhase {
 public:
  StoredPhase(const std::filesystem::path& path, const std::string& name, std::uint64_t checksum);

  const std::string& name() const { return name_; }
  const std::vector<Army>& rows() const { return rows_; }
  const std::vector<Army>& columns() const { return *columns_; }

  /// A row's words as they are stored.
  std::vector<Bitboard> unpack(std::size_t row) const;
  /// The covered positions of a row: its words, less what is illegal. They are kept until `forget`.
  const Bitboard* covered(std::size_t row) const;
  std::uint64_t bytesKept() const { return bytesKept_; }
  void forget();

 private:
  struct Kept {
    std::mutex mutex;
    std::vector<Bitboard> words;
  };

  void require(bool sound, std::string_view otherwise) const;
  std::vector<std::uint64_t> wordsAt(std::uint64_t offset, std::uint64_t count) const;

  std::filesystem::path path_;
  std::string name_;
  ByteSource file_;
  const std::vector<Army>* columns_;
  std::size_t chunksPerRow_;
  std::vector<Army> rows_;
  std::vector<std::uint64_t> directory_;
  mutable std::deque<Kept> kept_;
  mutable std::atomic<std::uint64_t> bytesKept_ = 0;
};

/// A row, as seen from one of the placements that it stands for.
struct TurnedRow {
  const Bitboard* words = nullptr;  ///< Null if the placement has no row.
  const Turn* turn = nullptr;
  const Turn* back = nullptr;

  /// The cells of the attacker's snail at which the position is covered.
  Bitboard covered(const Army& attacker) const {
    if (words == nullptr) return 0;
    return (*back)(words[columnOf({0, (*turn)(attacker.rabbits), (*turn)(attacker.cats)})]);
  }
};

struct StoredProof {
  explicit StoredProof(const std::filesystem::path& folder);

  /// Only the numbers of the attacker's pieces matter.
  TurnedRow rowOf(const Army& defender, const Army& attacker) const;
  /// Whether the position is covered, taking the side to move as the attacker.
  bool covers(const Position& position) const;

  Position start = Position::start();
  std::uint64_t checksum = 0;
  std::map<std::string, StoredPhase> phases;
};

}  // namespace pounce::snails::verifier
