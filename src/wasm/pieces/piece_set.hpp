#pragma once

#include <functional>

#include "base/lru_cache.hpp"
#include "snails/proof/word_source.hpp"
#include "wasm/pieces/format.hpp"

namespace pounce::wasm {

/// A proof that is read piece by piece. It holds the indexes and the latest pieces. For one thread.
class PieceSet final : public snails::proof::WordSource {
 public:
  /// Gives the bytes that have this id. Work that can do without them may get nothing, and the
  /// piece then covers no position for as long as this lasts. Any other work gets an exception.
  using Fetch = std::function<std::optional<std::string>(const PieceId&)>;

  PieceSet(Contents contents, Fetch fetch)
      : contents_(std::move(contents)), fetch_(std::move(fetch)) {}

  const snails::Position& start() const override { return contents_.start; }
  std::optional<Slot> locate(const snails::proof::Oriented& position) const override;
  std::vector<snails::Bitboard> unpack(const Slot& slot) const override;
  bool hasRows(snails::Material material) const override {
    return contents_.indexes.contains(material.name());
  }
  /// A game of 40 moves then stays under 20 MB, with room for the indexes and for what a move must
  /// read whatever the allowance. bench/site/fetched.mjs measures it.
  std::optional<std::size_t> bytesPerMove() const override { return 400'000; }

 private:
  /// It is empty if the phase has none, or it was left out.
  const PhaseIndex& indexOf(snails::Material material) const;

  Contents contents_;
  Fetch fetch_;
  mutable std::map<int, PhaseIndex> indexes_;  ///< By the material's id.
  mutable LruCache<std::optional<std::string>, 64> pieces_;
};

}  // namespace pounce::wasm
