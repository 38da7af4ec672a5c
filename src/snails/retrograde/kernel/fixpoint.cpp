#include "snails/retrograde/kernel/fixpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

namespace pounce::snails::retrograde {

namespace {

/// Brings a block into the cache. Reading it in order is several times quicker than at random.
void fetchInOrder(std::span<const Bitboard> words) {
  for (std::size_t i = 0; i < words.size(); i += lineWords) __builtin_prefetch(&words[i], 1, 2);
}

}  // namespace

Fixpoint::Fixpoint(WorkingBlocks& phase, SolvedPhases& solved, const ThreadPool& pool, Team& team,
                   std::uint64_t room, std::string label, SparseRows sparse)
    : phase_(phase),
      pool_(pool),
      label_(std::move(label)),
      sparse_(std::move(sparse)),
      own_(Shares(phase.columns().size(), team.size()).of(team.rank())),
      allRows_(numbersBelow(phase.rows().size())),
      inboxes_(phase.columns(), team, room),
      states_(phase.columns().size()),
      scratch_(pool.size()) {
  for (const Kind victim : {Kind::cat, Kind::rabbit}) postCaptures(victim, solved);
  defence_.emplace(phase.rows(), phase, solved, pool);
}

std::uint64_t Fixpoint::bytesFor(Material material, std::size_t rows, int threads) {
  constexpr std::uint64_t messageBytes = sizeof(Bitboard) + sizeof(std::uint32_t);
  // A turn that has begun is always finished, so each thread may exceed the room by the messages of
  // one block.
  const std::uint64_t perThread =
      (rows + rowsAtATime) * (lineWords * messageBytes + 2 + sizeof(std::uint32_t));
  return Links::bytesFor(material.red, rows) + rows * sizeof(std::uint32_t) + threads * perThread;
}

void Fixpoint::forEachBlock(std::string_view stage, const Turn& turn) {
  // Blocks are taken in order, so that the disk can read ahead and messages are freed soon.
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t begin, std::size_t end) {
    for (; begin < end; ++begin) {
      turn(own_[next++], scratch_[pool_.threadIndex()]);
      inboxes_.exchange();
    }
  };
  pool_.forEachRange(own_.size(), 1 + 2000 / (phase_.rows().size() + 10), work,
                     fmt::format("{}: {}", label_, stage));
}

bool Fixpoint::round(std::string_view stage, const Turn& turn) {
  std::vector<std::uint8_t> hadTurn(states_.size());
  std::atomic<std::size_t> waiting = own_.size();
  while (waiting > 0) {
    forEachBlock(stage, [&](std::size_t block, Scratch& scratch) {
      if (hadTurn[block] != 0 || !inboxes_.hasRoom()) return emptyInbox(block, scratch);
      turn(block, scratch);
      hadTurn[block] = 1;
      --waiting;
    });
  }
  return inboxes_.endRound([&] {
    forEachBlock(stage, [&](std::size_t block, Scratch& scratch) { emptyInbox(block, scratch); });
  });
}

// The attacker's captures lead to solved phases, which never change, so they are applied only once.
void Fixpoint::postCaptures(Kind victim, SolvedPhases& solved) {
  const std::optional<PieceCounts> rest = phase_.material().red.less(victim);
  if (!rest) return;
  const ResultFile after = solved.open({*rest, phase_.material().blue});
  const Victims victims(phase_.rows(), sparse_, victim);
  const Defence defence(victims.survivors(), after, solved, pool_);
  const auto turn = [&](std::size_t block, Scratch& scratch) {
    const Column& attacker = phase_.columns()[block];
    const Victims::Cells cells = victims.cellsIn(block);
    // A row of survivors matters only if an attacker can stand where its victim stood.
    Bitboard captors = 0;
    for (const Symmetry lane : allSymmetries) captors |= lane(attacker.occupied());
    scratch.due.clear();
    for (std::uint32_t row = 0; row < cells.size(); ++row) {
      if ((cells[row] & captors) != 0) scratch.due.push_back(row);
    }
    const std::size_t words = victims.survivors().blockWords();
    Bitboard* counters = scratch.counters.reserve(words);
    fillLegal(victims.survivors(), attacker, {counters, words});
    const auto post = [&](const LostWords& lost) { inboxes_.post(block, lost); };
    defence.findLost(block, after.read(block, scratch.other), scratch.due, counters,
                     scratch.defence,
                     [&](const LostWords& lost) { victims.restore(attacker, cells, lost, post); });
  };
  round(victim == Kind::cat ? "captures of a cat" : "captures of a rabbit", turn);
}

Bitboard* Fixpoint::fill(std::size_t block, Scratch& scratch) {
  const Rows& rows = phase_.rows();
  Bitboard* words = phase_.takeBlank(block, scratch.block);
  fillLegal(rows, phase_.columns()[block], {words, rows.blockWords()});
  sparse_.restrict(block, words);
  states_[block].isFilled = true;
  // The checkpoint's counters mark losses as sent, but the messages were lost when that build
  // stopped. So only its positions are taken over, and every loss is found and sent again.
  const Bitboard* saved = phase_.readSaved(block, scratch.other);
  if (saved == nullptr) return words;
  for (std::size_t i = 0; i < rows.blockWords(); ++i) words[i] &= saved[i] | ~wholeBoard;
  return words;
}

Bitboard* Fixpoint::readMessages(std::size_t block, Scratch& scratch) {
  Bitboard* words =
      states_[block].isFilled ? phase_.take(block, scratch.block) : fill(block, scratch);
  std::vector<LossMessage> messages = inboxes_.collect(block);
  // After many losses nearly all rows must be searched, and it is quicker to assume so than to
  // track the changes.
  std::size_t news = 0;
  for (const LossMessage& message : messages) news += message.lost().words.size();
  bool& isAllDue = states_[block].isAllDue;
  isAllDue = isAllDue || news > phase_.rows().size();
  if (!isAllDue) scratch.changed.assign(phase_.rows().size(), 0);
  const Target target{phase_.rows(), words, isAllDue ? nullptr : scratch.changed.data()};
  if (news > phase_.rows().size() / 64) fetchInOrder({words, phase_.rows().blockWords()});
  // Messages about the same rows are read together, while those rows are in the cache.
  std::ranges::sort(messages, {},
                    [](const LossMessage& message) { return message.lost().words[0]; });
  const std::vector<Columns::Step> steps = phase_.columns().stepsOf(block);
  for (const LossMessage& message : messages) {
    if (message.block() == block) retractSnail(message.lost(), target);
    for (const Columns::Step& step : steps) {
      if (step.target.column == message.block()) retract(step, message.lost(), target);
    }
  }
  return words;
}

void Fixpoint::emptyInbox(std::size_t block, Scratch& scratch) {
  if (!inboxes_.hasMessages(block)) return;
  states_[block].isAllDue = true;
  phase_.put(block, readMessages(block, scratch), scratch.block);
}

// Only a row with a move to one that changed can have a new loss.
std::span<const std::uint32_t> Fixpoint::dueRows(Scratch& scratch) const {
  const auto list = [&](const std::vector<std::uint8_t>& flags) {
    scratch.due.resize(flags.size() + 1);
    std::uint32_t* const rows = scratch.due.data();
    std::size_t count = 0;
    for (std::uint32_t row = 0; row < flags.size(); ++row) {
      rows[count] = row;
      count += flags[row];
    }
    return std::span<const std::uint32_t>(rows, count);
  };
  const std::span<const std::uint32_t> changed = list(scratch.changed);
  if (changed.size() > allRows_.size() / 4) return allRows_;
  scratch.isDue.assign(allRows_.size(), 0);
  std::uint8_t* const isDue = scratch.isDue.data();
  for (const std::uint32_t row : changed) {
    for (const Bundle& bundle : defence_->links().of(row)) {
      for (const Link link : bundle) isDue[link.row()] = 1;
    }
  }
  return list(scratch.isDue);
}

void Fixpoint::visit(std::size_t block, Scratch& scratch) {
  if (!states_[block].isAllDue && !inboxes_.hasMessages(block)) return;
  Bitboard* words = readMessages(block, scratch);
  const bool isAllDue = std::exchange(states_[block].isAllDue, false);
  if (!isAllDue && std::ranges::find(scratch.changed, 1) == scratch.changed.end()) return;
  const std::span<const std::uint32_t> due = isAllDue ? allRows_ : dueRows(scratch);
  losses_ += defence_->findLost(block, words, due, words, scratch.defence,
                                [&](const LostWords& lost) { inboxes_.post(block, lost); });
  phase_.put(block, words, scratch.block);
}

bool Fixpoint::sweep() {
  return round(fmt::format("sweep {}", ++sweeps_),
               [&](std::size_t block, Scratch& scratch) { visit(block, scratch); });
}

void Fixpoint::save() {
  forEachBlock("saving",
               [&](std::size_t block, Scratch& scratch) { phase_.save(block, scratch.block); });
  phase_.sync();
}

}  // namespace pounce::snails::retrograde
