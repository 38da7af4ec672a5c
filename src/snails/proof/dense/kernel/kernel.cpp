#include "snails/proof/dense/kernel/kernel.hpp"

#include <algorithm>

#include "snails/proof/dense/kernel/columns.hpp"

// The build already asks for SSE4, and a stripe needs vectors whose length is known.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snails/proof/dense/kernel/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "snails/retrograde/words-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pounce::snails::proof::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using retrograde::HWY_NAMESPACE::all;
using retrograde::HWY_NAMESPACE::tag;
using retrograde::HWY_NAMESPACE::turnedBack;
using retrograde::HWY_NAMESPACE::width;
using retrograde::HWY_NAMESPACE::Words;

/// The placements of two cats.
constexpr std::size_t mostLanes = 1176;

HWY_INLINE bool isEmpty(Words words) { return hn::AllTrue(tag, words == hn::Zero(tag)); }
HWY_INLINE std::size_t firstWord(Stripes stripes) {
  return std::countr_zero(stripes) * stripeWords;
}
HWY_INLINE Stripes firstOf(Stripes stripes) { return stripes & -stripes; }

template <int distance>
HWY_INLINE Words shifted(Words words) {
  if constexpr (distance > 0) {
    return hn::ShiftLeft<distance>(words);
  } else {
    return hn::ShiftRight<-distance>(words);
  }
}

/// The cells that pieces reach in up to `range` steps, both ways along one line.
template <int step, int range>
HWY_INLINE Words rays(Bitboard pieces, Words empty) {
  Words up = all(pieces << step);
  Words down = all(pieces >> step);
  for (int steps = 1; steps < range; ++steps) {
    up |= shifted<step>(up & empty);
    down |= shifted<-step>(down & empty);
  }
  return up | down;
}

/// The positions of `words` in which neither the snail nor a piece of the lane stands on `path`.
HWY_INLINE Words clearing(Words words, Words lanes, Words path) {
  return hn::IfThenElseZero((lanes & path) == hn::Zero(tag), hn::AndNot(path, words));
}

/// Works through a step a block at a time, in buffers that fit the first-level cache.
class BlockStep {
 public:
  BlockStep(const Step& step, const Row& row, std::span<Struck> log)
      : step_(step),
        row_(row),
        log_(log),
        columns_(*step.columns),
        lanes_(columns_.laneCells.data()),
        lanesAreCats_(columns_.army.rabbits == 0),
        canBeStalemated_(canBeStalemated(step.defender)) {
    std::fill_n(won_, columns_.blockWords, 0);
  }

  void run(std::size_t block) {
    block_ = block;
    blockCells_ = columns_.blocks->cells[block];
    occupied_ = blockCells_ | step_.defender.occupied();
    open_ = step_.due[block];
    assumeAllLost();
    for (const Reply& reply : step_.replies) {
      if (open_ == 0) return;
      spareBy(reply);
    }
    for (const Reply& reply : step_.replies) spareByLaneCapture(reply);
    if (canBeStalemated_) spareStalemates();
    if (open_ == 0) return;
    retractBlockMoves();
    if ((step_.capture & blockCells_) == 0 && row_.live[block] != 0) retractLaneMoves();
  }

  std::size_t logged() const { return logged_; }

 private:
  /// Starts from the suspects that are legal with the defender to move.
  void assumeAllLost() {
    const Placement& defender = step_.defender;
    const Words captor = all(step_.capture & ~blockCells_);
    const Words room = all((blockCells_ & defender.occupied()) == 0 ? wholeBoard & ~occupied_ : 0);
    Bitboard* const suspects = step_.suspects;
    for (Stripes rest = open_; rest != 0; rest &= rest - 1) {
      Words any = hn::Zero(tag);
      for (std::size_t i = firstWord(rest), end = i + stripeWords; i < end; i += width) {
        const Words lanes = hn::LoadU(tag, lanes_ + i);
        const Words empty = hn::AndNot(lanes, room);
        const Words attacked = rays<1, 3>(defender.cats, empty) | rays<8, 3>(defender.cats, empty) |
                               rays<7, 2>(defender.rabbits, empty) |
                               rays<9, 2>(defender.rabbits, empty);
        Words legal = hn::IfThenElseZero((lanes & (all(occupied_) | captor)) == captor,
                                         hn::AndNot(attacked, empty));
        if (suspects != nullptr) {
          Bitboard* const some = suspects + block_ * columns_.blockWords + i;
          legal &= hn::LoadU(tag, some);
          hn::StoreU(hn::Zero(tag), tag, some);
        }
        hn::Store(legal, tag, lost_ + i);
        any |= legal;
      }
      if (isEmpty(any)) open_ ^= firstOf(rest);
    }
  }

  /// The reply as a quiet move, or as the capture of one of the block's cats.
  void spareBy(const Reply& reply) {
    const Bitboard path = reply.path;
    if ((path & blockCells_) != 0) return;
    const Symmetry symmetry = reply.symmetry;
    if (contains(blockCells_, reply.to)) {
      if (reply.catTaken == nullptr) return;
      const std::size_t rest = columns_.blocks->numberOf(symmetry(blockCells_ ^ reply.to.bit()));
      spareFrom(reply.catTaken + rest * columns_.blockWords, symmetry, path, open_);
    } else if (reply.quiet != nullptr) {
      const std::size_t image = columns_.blocks->images[symmetry.steps][block_];
      spareFrom(reply.quiet + image * columns_.blockWords, symmetry, path,
                open_ & columns_.image(symmetry.inverse(), reply.quietLive[image]));
    }
  }

  void spareFrom(const Bitboard* safe, Symmetry symmetry, Bitboard path, Stripes stripes) {
    const std::uint16_t* images = columns_.lanes->images[symmetry.steps].data();
    for (; stripes != 0; stripes &= stripes - 1) {
      const std::size_t first = firstWord(stripes);
      const Bitboard* source = safe + first;
      HWY_ALIGN Bitboard turned[stripeWords];
      if (symmetry.steps != 0) {
        for (std::size_t i = 0; i < stripeWords; ++i) turned[i] = safe[images[first + i]];
        for (std::size_t i = 0; i < stripeWords; i += width) {
          hn::Store(turnedBack(hn::Load(tag, turned + i), symmetry), tag, turned + i);
        }
        source = turned;
      }
      Words any = hn::Zero(tag);
      for (std::size_t i = 0; i < stripeWords; i += width) {
        const Words spared =
            clearing(hn::Load(tag, source + i), hn::LoadU(tag, lanes_ + first + i), all(path));
        const Words lost = hn::AndNot(spared, hn::Load(tag, lost_ + first + i));
        hn::Store(lost, tag, lost_ + first + i);
        any |= lost;
      }
      open_ ^= isEmpty(any) ? firstOf(stripes) : 0;
    }
  }

  /// Few lanes have a piece on the reply's target, so they are taken one by one.
  void spareByLaneCapture(const Reply& reply) {
    const Bitboard* safe = lanesAreCats_ ? reply.catTaken : reply.rabbitTaken;
    const Bitboard path = reply.path;
    if (safe == nullptr || ((path | reply.to.bit()) & blockCells_) != 0) return;
    const Symmetry symmetry = reply.symmetry;
    safe += columns_.blocks->images[symmetry.steps][block_] * columns_.fewerLanesStride;
    const std::uint16_t* images = columns_.fewerLanes->images[symmetry.steps].data();
    for (const auto [lane, rest] : columns_.lanes->holders[reply.to.index]) {
      if ((open_ >> lane / stripeWords & 1) == 0 || lost_[lane] == 0) continue;
      if ((lanes_[lane] & path) != 0) continue;
      const Bitboard word = safe[images[rest]];
      lost_[lane] &= path | ~(symmetry.steps == 0 ? word : symmetry.inverse()(word));
    }
  }

  void spareStalemates() {
    for (Stripes rest = open_; rest != 0; rest &= rest - 1) {
      for (std::size_t lane = firstWord(rest), end = lane + stripeWords; lane < end; ++lane) {
        if (lost_[lane] == 0) continue;
        lost_[lane] ^= lanesAreCats_
                           ? stalemates(step_.defender, lanes_[lane], 0, lost_[lane])
                           : stalemates(step_.defender, blockCells_, lanes_[lane], lost_[lane]);
      }
    }
  }

  /// Moves are reversible, so the attacker came from where it could now go. If a piece stands
  /// there, the word to be struck is empty already.
  void retractBlockMoves() {
    for (const Combinations::Step& move : columns_.blocks->stepsOf(block_)) {
      if ((move.path & occupied_) != 0 || (step_.capture & ~move.from.bit()) != 0) continue;
      strike(move.target, open_, [&](std::size_t i) HWY_ATTR {
        return clearing(hn::Load(tag, lost_ + i), hn::LoadU(tag, lanes_ + i), all(move.path));
      });
    }
  }

  /// The moves within a block: those of the lanes' pieces, and the snail's.
  void retractLaneMoves() {
    const Bitboard occupied = occupied_;
    const Bitboard capture = step_.capture;
    for (Stripes rest = open_; rest != 0; rest &= rest - 1) {
      for (std::size_t lane = firstWord(rest), end = lane + stripeWords; lane < end; ++lane) {
        const Bitboard lost = lost_[lane];
        if (lost == 0) continue;
        for (const Combinations::Step& move : columns_.lanes->stepsOf(lane)) {
          if (capture != 0 && capture != move.from.bit()) continue;
          won_[move.target] |= lost & ~move.path & -Bitboard{(move.path & occupied) == 0};
        }
      }
    }
    const Stripes snailMoves = capture == 0 ? open_ : 0;
    strike(block_, columns_.allStripes(), [&](std::size_t i) HWY_ATTR {
      const Words won = hn::Load(tag, won_ + i);
      if ((snailMoves >> i / stripeWords & 1) == 0) return won;
      const Words lost = hn::Load(tag, lost_ + i);
      const Words beside = shifted<1>(lost) | shifted<-1>(lost);
      return won | beside | shifted<8>(beside | lost) | shifted<-8>(beside | lost);
    });
    std::fill_n(won_, columns_.blockWords, 0);
  }

  template <class Won>
  HWY_INLINE void strike(std::size_t block, Stripes stripes, const Won& wonAt) {
    Bitboard* words = row_.words + block * columns_.blockWords;
    for (stripes &= row_.live[block]; stripes != 0; stripes &= stripes - 1) {
      const std::size_t first = firstWord(stripes);
      HWY_ALIGN Bitboard struck[stripeWords];
      Words anyStruck = hn::Zero(tag);
      Words anyLeft = hn::Zero(tag);
      for (std::size_t i = 0; i < stripeWords; i += width) {
        const Words before = hn::Load(tag, words + first + i);
        const Words won = before & wonAt(first + i);
        hn::Store(before ^ won, tag, words + first + i);
        hn::Store(won, tag, struck + i);
        anyStruck |= won;
        anyLeft |= before ^ won;
      }
      if (isEmpty(anyStruck)) continue;
      if (isEmpty(anyLeft)) row_.live[block] ^= firstOf(stripes);
      record(block * columns_.blockWords + first, struck);
    }
  }

  void record(std::size_t firstWord, const Bitboard* struck) {
    if (logged_ + stripeWords > log_.size()) {
      logged_ = log_.size() + 1;
      return;
    }
    std::size_t end = logged_;
    for (std::size_t i = 0; i < stripeWords; ++i) {
      log_[end] = {static_cast<std::uint32_t>(firstWord + i), struck[i]};
      end += struck[i] != 0 ? 1 : 0;
    }
    logged_ = end;
  }

  const Step& step_;
  const Row& row_;
  std::span<Struck> log_;
  std::size_t logged_ = 0;
  const Columns& columns_;
  const Bitboard* lanes_;
  bool lanesAreCats_;
  bool canBeStalemated_;

  std::size_t block_ = 0;
  Bitboard blockCells_ = 0;
  Bitboard occupied_ = 0;  ///< By the block's cats and the defender.
  Stripes open_ = 0;       ///< Where `lost_` is meaningful. Nothing is lost elsewhere.
  HWY_ALIGN Bitboard lost_[mostLanes];
  HWY_ALIGN Bitboard won_[mostLanes];
};

std::size_t strikeOutBlocks(const Step& step, const Row& row, std::span<Struck> log) {
  BlockStep blockStep(step, row, log);
  for (std::size_t block = 0; block < step.due.size(); ++block) {
    if (step.due[block] != 0) blockStep.run(block);
  }
  return blockStep.logged();
}

}  // namespace pounce::snails::proof::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pounce::snails::proof {

HWY_EXPORT(strikeOutBlocks);

std::size_t strikeOut(const Step& step, const Row& row, std::span<Struck> log) {
  return HWY_DYNAMIC_DISPATCH(strikeOutBlocks)(step, row, log);
}

}  // namespace pounce::snails::proof
#endif
