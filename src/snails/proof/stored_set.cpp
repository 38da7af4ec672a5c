#include "snails/proof/stored_set.hpp"

#include <algorithm>

namespace pounce::snails::proof {

Proof StoredSet::proofOf(std::shared_ptr<const WordSource> source) {
  return Proof(std::make_shared<const StoredSet>(std::move(source)));
}

std::optional<StoredSet::Bit> StoredSet::locate(const Position& position) const {
  if (!Material::of(position)) return std::nullopt;
  const Oriented oriented = Oriented::of(position);
  const std::optional<Slot> slot = source_->locate(oriented);
  if (!slot) return std::nullopt;
  return Bit{*slot, oriented.attacker.snail};
}

bool StoredSet::read(const Bit& bit) const {
  const auto fill = [&](std::vector<Bitboard>& words) {
    words = source_->unpack(bit.slot);
    pay(bit.slot);
  };
  return chunks_.use(chunkKey(bit.slot), fill, [&](const std::vector<Bitboard>& words) {
    return contains(words.at(bit.slot.word), bit.cell);
  });
}

bool StoredSet::covers(const Position& position) const {
  const std::optional<Bit> bit = locate(position);
  return bit && read(*bit);
}

void StoredSet::allowOneMove() const {
  // A tree costs the share of several moves, so what is not spent is saved up for a while.
  constexpr std::int64_t movesSaved = 8;
  const auto share = static_cast<std::int64_t>(source_->bytesPerMove().value_or(0));
  const std::scoped_lock lock(mutex_);
  allowance_ = std::clamp(allowance_ + share, -movesSaved * share, movesSaved * share);
}

bool StoredSet::isAllowanceLeft() const {
  const std::scoped_lock lock(mutex_);
  return allowance_ > 0;
}

bool StoredSet::hasPrice(const Slot& slot) const {
  if (!source_->bytesPerMove()) return false;
  const std::scoped_lock lock(mutex_);
  return !paidPieces_.contains({slot.material.id(), slot.piece});
}

void StoredSet::pay(const Slot& slot) const {
  if (!source_->bytesPerMove()) return;
  const std::scoped_lock lock(mutex_);
  if (paidPieces_.emplace(slot.material.id(), slot.piece).second) {
    allowance_ -= static_cast<std::int64_t>(slot.pieceBytes);
  }
}

void StoredSet::keep(std::shared_ptr<const Tree> tree) const {
  constexpr std::size_t mostTrees = 128;
  const std::scoped_lock lock(mutex_);
  trees_.push_front(std::move(tree));
  if (trees_.size() > mostTrees) trees_.pop_back();
}

std::shared_ptr<const Tree> StoredSet::keptTree(const Position& root) const {
  const std::scoped_lock lock(mutex_);
  const auto kept =
      std::ranges::find_if(trees_, [&](const auto& tree) { return tree->front() == root; });
  return kept == trees_.end() ? nullptr : *kept;
}

bool StoredSet::keepsTreeWith(const Position& position) const {
  const std::scoped_lock lock(mutex_);
  const auto kept = std::ranges::find_if(
      trees_, [&](const auto& tree) { return std::ranges::count(*tree, position) > 0; });
  if (kept == trees_.end()) return false;
  std::rotate(trees_.begin(), kept, kept + 1);
  return true;
}

}  // namespace pounce::snails::proof
