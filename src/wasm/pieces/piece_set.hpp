#pragma once

#include <functional>

#include "base/lru_cache.hpp"
#include "snails/proof/word_source.hpp"
#include "wasm/pieces/format.hpp"

namespace pounce::wasm {

/// A proof that is read piece by piece. It caches the indexes and the latest pieces. Only one
/// thread may use it.
class PieceSet final : public snails::proof::WordSource {
 public:
  /// Returns the piece with this id. If that is unavailable, it throws, or returns nothing if the
  /// request can do without the piece. The piece then covers no position while the caches remember
  /// it.
  using Fetch = std::function<std::optional<std::string>(const PieceId&)>;

  PieceSet(Contents contents, Fetch fetch)
      : contents_(std::move(contents)), fetch_(std::move(fetch)) {}

  const snails::Position& start() const override { return contents_.start; }
  std::optional<Slot> locate(const snails::proof::Oriented& position) const override;
  std::vector<snails::Bitboard> unpack(const Slot& slot) const override;
  bool hasRows(snails::Material material) const override {
    return contents_.indexes.contains(material.name());
  }
  /// With this allowance, a game of 40 moves stays under 20 MB, with room for the indexes and for
  /// what a move must read whatever the allowance. bench/site/fetched.mjs measures it.
  std::optional<std::size_t> bytesPerMove() const override { return 400'000; }

 private:
  /// The index is empty if the phase has none, or if it could not be fetched.
  const PhaseIndex& indexOf(snails::Material material) const;

  Contents contents_;
  Fetch fetch_;
  mutable std::map<int, PhaseIndex> indexes_;  ///< By the material's id.
  mutable LruCache<std::optional<std::string>, 64> pieces_;
};

}  // namespace pounce::wasm
