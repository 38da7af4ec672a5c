#include "snails/proof/dense/fixpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "base/resources.hpp"
#include "snails/proof/dense/kernel/columns.hpp"

namespace pounce::snails::proof {
namespace {

std::size_t rowsPerTask(const Phase& phase) {
  return std::max<std::size_t>(1, 30'000 / (phase.columns().rowWords() + 500));
}

/// Beyond this, reading a row's changes is slower than reading the row.
std::size_t longestChanges(const Columns& columns) { return columns.rowWords() / 8 + stripeWords; }

/// For the changes of all rows together.
std::size_t roomForChanges(const Columns& columns, std::size_t rows) {
  return rows * (columns.rowWords() / 48 + stripeWords);
}

/// A `Reply` with row numbers, which are smaller to keep than its pointers.
struct Link {
  static constexpr std::uint32_t none = ~0U;
  Move move;
  Symmetry symmetry;
  std::uint32_t quiet = none;
  std::uint32_t catTaken = none;
  std::uint32_t rabbitTaken = none;
};

/// The phases that the defender's moves lead to.
class Successors {
 public:
  /// `quiet` is the phase of `material` itself, or null.
  Successors(const Phase* quiet, Material material, const FinishedPhases& finished)
      : quiet_(quiet) {
    if (const auto army = material.blue.less(Kind::cat)) {
      catTaken_ = finished({material.red, *army});
    }
    if (const auto army = material.blue.less(Kind::rabbit)) {
      rabbitTaken_ = finished({material.red, *army});
    }
  }

  /// Those that need no symmetry come first, since they are the quickest to read.
  std::vector<Link> linksOf(const Placement& defender) const {
    std::vector<Link> links;
    for (const Move move : movesOf(defender)) {
      const Canonical next = canonical(defender.after(move));
      const auto rowIn = [&](const Phase* phase) {
        return phase != nullptr ? phase->find(next.placement).value_or(Link::none) : Link::none;
      };
      Link link{move, next.symmetry, rowIn(quiet_)};
      if (move.from != defender.snail) {
        link.catTaken = rowIn(catTaken_.get());
        if (contains(rabbitCells, move.to)) link.rabbitTaken = rowIn(rabbitTaken_.get());
      }
      if ((link.quiet & link.catTaken & link.rabbitTaken) != Link::none) links.push_back(link);
    }
    std::stable_partition(links.begin(), links.end(),
                          [](const Link& link) { return link.symmetry.steps == 0; });
    links.shrink_to_fit();
    return links;
  }

  std::vector<Reply> repliesOf(const std::vector<Link>& links) const {
    std::vector<Reply> replies;
    replies.reserve(links.size());
    for (const Link& link : links) {
      Reply& reply = replies.emplace_back(
          Reply{between(link.move.from, link.move.to), link.move.to, link.symmetry});
      if (link.quiet != Link::none) {
        reply.quiet = quiet_->words(link.quiet);
        reply.quietLive = quiet_->live(link.quiet);
      }
      if (link.catTaken != Link::none) reply.catTaken = catTaken_->words(link.catTaken);
      if (link.rabbitTaken != Link::none) reply.rabbitTaken = rabbitTaken_->words(link.rabbitTaken);
    }
    return replies;
  }

 private:
  const Phase* quiet_;
  std::shared_ptr<const Phase> catTaken_;
  std::shared_ptr<const Phase> rabbitTaken_;
};

/// By block, the stripes in which the attacker can have a piece on the cell.
std::vector<Stripes> stripesWithPieceOn(const Columns& columns, Square cell) {
  Stripes inLanes = 0;
  for (const Combinations::Holder holder : columns.lanes->holders[cell.index]) {
    inLanes |= Stripes{1} << holder.number / stripeWords;
  }
  std::vector<Stripes> stripes(columns.blocks->size(), inLanes);
  for (const Combinations::Holder holder : columns.blocks->holders[cell.index]) {
    stripes[holder.number] = columns.allStripes();
  }
  return stripes;
}

/// These lead to finished phases, so once is enough.
void applyCaptures(Phase& phase, Kind victim, const FinishedPhases& finished,
                   const ThreadPool& pool) {
  const std::optional<PieceCounts> army = phase.material().red.less(victim);
  if (!army) return;
  const Material material{*army, phase.material().blue};
  const std::shared_ptr<const Phase> quiet = finished(material);
  const Successors successors(quiet.get(), material, finished);
  const Columns& columns = phase.columns();
  const auto work = [&](std::size_t begin, std::size_t end) {
    for (std::size_t row = begin; row < end; ++row) {
      const Placement& before = phase.rows()[row];
      for (const Square cell : Squares(victim == Kind::cat ? before.cats : before.rabbits)) {
        const Placement after = before.without(cell);
        strikeOut({&columns, after, cell.bit(), successors.repliesOf(successors.linksOf(after)),
                   stripesWithPieceOn(columns, cell)},
                  {phase.words(row), phase.live(row)});
      }
    }
  };
  pool.forEachRange(phase.rows().size(), rowsPerTask(phase), work,
                    fmt::format("{}: captures of a {}", phase.material().name(),
                                victim == Kind::cat ? "cat" : "rabbit"));
}

/// Visits every row once a sweep, in place and always in the same order. So between two visits to
/// a row each successor is visited once, and what that visit changed is all that is new.
class Sweeps {
 public:
  Sweeps(Phase& phase, const FinishedPhases& finished, const ThreadPool& pool)
      : phase_(phase),
        pool_(pool),
        successors_(&phase, phase.material(), finished),
        links_(phase.rows().size()),
        changes_(links_.size()),
        room_(static_cast<std::int64_t>(roomForChanges(phase.columns(), links_.size()))),
        scratch_(pool.size(), Scratch(phase.columns())) {
    pool.forEachRange(links_.size(), 256, [&](std::size_t begin, std::size_t end) {
      for (std::size_t row = begin; row < end; ++row) {
        links_[row] = successors_.linksOf(phase.rows()[row]);
      }
    });
    colourRows();
  }

  /// False if it changed nothing.
  bool sweep() {
    const std::string stage = fmt::format("{}: sweep {}", phase_.material().name(), ++sweeps_);
    std::size_t done = 0;
    for (const std::vector<std::uint32_t>& rows : colours_) {
      checkpoint(pool_.budget(), {stage, done, links_.size()});
      pool_.forEachRange(rows.size(), rowsPerTask(phase_), [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) visit(rows[i], scratch_[pool_.threadIndex()]);
      });
      done += rows.size();
    }
    return std::ranges::any_of(changes_, &Changes::any);
  }

 private:
  /// What a row's latest visit struck out. Only positions with a move to those can become lost.
  struct Changes {
    std::vector<Struck> list{};
    bool isTooLong = false;  ///< To be listed, so that anything may have changed.

    bool any() const { return isTooLong || !list.empty(); }
  };

  struct Scratch {
    explicit Scratch(const Columns& columns)
        : due(columns.blocks->size()), suspects(columns.rowWords()), log(longestChanges(columns)) {}

    std::vector<Stripes> due;
    std::vector<Bitboard> suspects;
    std::vector<Struck> log;
  };

  /// No move joins two rows of one colour, so threads share a colour without locks.
  void colourRows() {
    std::vector<std::uint8_t> colourOf(links_.size());
    for (std::uint32_t row = 0; row < links_.size(); ++row) {
      std::uint64_t taken = 0;  // A placement has at most 48 moves.
      for (const Link& link : links_[row]) {
        if (link.quiet < row) taken |= std::uint64_t{1} << colourOf[link.quiet];
      }
      colourOf[row] = std::countr_one(taken);
      if (colourOf[row] == colours_.size()) colours_.emplace_back();
      colours_[colourOf[row]].push_back(row);
    }
  }

  void addSuspects(const Link& link, Scratch& scratch) const {
    const Columns& columns = phase_.columns();
    const Symmetry back = link.symmetry.inverse();
    const std::uint16_t* blocks = columns.blocks->images[back.steps].data();
    const std::uint16_t* lanes = columns.lanes->images[back.steps].data();
    const auto blockWords = static_cast<std::uint32_t>(columns.blockWords);
    for (const auto [word, bits] : changes_[link.quiet].list) {
      const std::size_t block = blocks[word / blockWords];
      const std::size_t lane = lanes[word % blockWords];
      scratch.suspects[block * blockWords + lane] |= back(bits);
      scratch.due[block] |= Stripes{1} << lane / stripeWords;
    }
  }

  void visit(std::uint32_t row, Scratch& scratch) {
    bool isDue = sweeps_ == 1;
    bool isAllDue = isDue;
    for (const Link& link : links_[row]) {
      if (link.quiet == Link::none) continue;
      isDue = isDue || changes_[link.quiet].any();
      isAllDue = isAllDue || changes_[link.quiet].isTooLong;
    }
    if (!isDue) return setChanges(row, 0, scratch);
    std::ranges::fill(scratch.due, isAllDue ? phase_.columns().allStripes() : 0);
    for (const Link& link : links_[row]) {
      if (!isAllDue && link.quiet != Link::none) addSuspects(link, scratch);
    }
    const std::size_t length =
        strikeOut({&phase_.columns(), phase_.rows()[row], 0, successors_.repliesOf(links_[row]),
                   scratch.due, isAllDue ? nullptr : scratch.suspects.data()},
                  {phase_.words(row), phase_.live(row)}, scratch.log);
    setChanges(row, length, scratch);
  }

  void setChanges(std::uint32_t row, std::size_t length, const Scratch& scratch) {
    Changes& changes = changes_[row];
    const std::int64_t before = std::ssize(changes.list);
    if (length > scratch.log.size() || (length > 0 && std::cmp_greater(length, room_ + before))) {
      changes = {.isTooLong = true};
    } else {
      changes = {{scratch.log.data(), scratch.log.data() + length}};
    }
    if (before != std::ssize(changes.list)) room_ += before - std::ssize(changes.list);
  }

  Phase& phase_;
  const ThreadPool& pool_;
  Successors successors_;
  std::vector<std::vector<Link>> links_;
  std::vector<std::vector<std::uint32_t>> colours_;
  std::vector<Changes> changes_;
  std::atomic<std::int64_t> room_;
  std::vector<Scratch> scratch_;  ///< By thread.
  int sweeps_ = 0;
};

}  // namespace

std::vector<std::vector<Material>> phasesNeededBy(Material material) {
  const auto afterReplies = [&](PieceCounts defender) {
    std::vector<Material> phases;
    if (defender != material.red) phases.push_back({defender, material.blue});
    for (const Kind kind : {Kind::cat, Kind::rabbit}) {
      if (const auto army = material.blue.less(kind)) phases.push_back({defender, *army});
    }
    return phases;
  };
  std::vector<std::vector<Material>> stages;
  for (const Kind kind : {Kind::cat, Kind::rabbit}) {
    if (const auto army = material.red.less(kind)) stages.push_back(afterReplies(*army));
  }
  stages.push_back(afterReplies(material.red));
  return stages;
}

std::uint64_t bytesToSweep(Material material, std::size_t rows) {
  constexpr std::size_t linkBytesPerRow = 700;
  return roomForChanges(Columns::of(material.blue), rows) * sizeof(Struck) + rows * linkBytesPerRow;
}

void startPhase(Phase& phase, const FinishedPhases& finished, const ThreadPool& pool) {
  const Columns& columns = phase.columns();
  const auto fill = [&](std::size_t begin, std::size_t end) {
    for (std::size_t row = begin; row < end; ++row) {
      for (std::size_t block = 0; block < columns.blocks->size(); ++block) {
        fillLegal(phase.rows()[row], columns, block, phase.words(row) + block * columns.blockWords);
      }
      phase.findLive(row);
    }
  };
  pool.forEachRange(phase.rows().size(), rowsPerTask(phase), fill,
                    phase.material().name() + ": legal positions");
  for (const Kind victim : {Kind::cat, Kind::rabbit}) applyCaptures(phase, victim, finished, pool);
}

void finishPhase(Phase& phase, const FinishedPhases& finished, const ThreadPool& pool,
                 const std::function<void()>& afterSweep) {
  Sweeps sweeps(phase, finished, pool);
  while (sweeps.sweep()) {
    if (afterSweep) afterSweep();
  }
}

}  // namespace pounce::snails::proof
