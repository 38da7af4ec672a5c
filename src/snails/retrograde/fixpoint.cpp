#include "snails/retrograde/fixpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

namespace pounce::snails::retrograde {

Fixpoint::Fixpoint(Phase& phase, const FinishedPhases& finished, const ThreadPool& pool, Team& team,
                   std::uint64_t room, std::string label)
    : phase_(phase),
      pool_(pool),
      label_(std::move(label)),
      own_(Shares(phase.columns().size(), team.size()).of(team.rank())),
      allRows_(numbersBelow(phase.rows().size())),
      mail_(phase.columns(), team, room),
      states_(phase.columns().size()),
      scratch_(pool.size()) {
  for (const Kind victim : {Kind::cat, Kind::rabbit}) postCaptures(victim, finished);
  defence_.emplace(phase.material(), finished, pool);
}

std::uint64_t Fixpoint::bytesFor(Material material, std::size_t rows, int threads) {
  constexpr std::uint64_t letterBytes = sizeof(Bitboard) + sizeof(std::uint32_t);
  // A turn that has begun is finished, though its letters may overfill the room.
  const std::uint64_t perThread =
      (rows + Defence::rowsAtATime) * (lineWords * letterBytes + 2 + sizeof(std::uint32_t));
  return Links::bytesFor(material.red, rows) + rows * sizeof(std::uint32_t) + threads * perThread;
}

void Fixpoint::forEachSlab(std::string_view stage, const Turn& turn) {
  // Slabs are taken in order, so that the disk is read ahead and letters are soon let go.
  std::atomic<std::size_t> next = 0;
  const auto work = [&](std::size_t begin, std::size_t end) {
    for (; begin < end; ++begin) {
      turn(own_[next++], scratch_[pool_.threadIndex()]);
      mail_.exchange();
    }
  };
  pool_.forEachRange(own_.size(), 1 + 2000 / (phase_.rows().size() + 10), work,
                     fmt::format("{}: {}", label_, stage));
}

bool Fixpoint::round(std::string_view stage, const Turn& turn) {
  std::vector<std::uint8_t> hadTurn(states_.size());
  std::atomic<std::size_t> waiting = own_.size();
  while (waiting > 0) {
    forEachSlab(stage, [&](std::size_t slab, Scratch& scratch) {
      if (hadTurn[slab] != 0 || !mail_.hasRoom()) return emptyBox(slab, scratch);
      turn(slab, scratch);
      hadTurn[slab] = 1;
      --waiting;
    });
  }
  return mail_.endRound([&] {
    forEachSlab(stage, [&](std::size_t slab, Scratch& scratch) { emptyBox(slab, scratch); });
  });
}

// These lead to finished phases, so once is enough.
void Fixpoint::postCaptures(Kind victim, const FinishedPhases& finished) {
  const std::optional<PieceCounts> rest = phase_.material().red.less(victim);
  if (!rest) return;
  const std::shared_ptr<const Slabs> after = finished({*rest, phase_.material().blue});
  const Defence defence(after->material(), finished, pool_);
  const std::vector<std::uint32_t> rows = numbersBelow(after->rows().size());
  round(victim == Kind::cat ? "captures of a cat" : "captures of a rabbit",
        [&](std::size_t slab, Scratch& scratch) {
          defence.findLost(slab, after->read(slab, scratch.other), rows, nullptr, scratch.defence,
                           [&](const LostWords& lost) { mail_.post(slab, victim, lost); });
        });
}

Bitboard* Fixpoint::fill(std::size_t slab, Scratch& scratch) {
  const Rows& rows = phase_.rows();
  Bitboard* words = phase_.takeBlank(slab, scratch.slab);
  fillLegal(rows, phase_.columns()[slab], {words, rows.slabWords()});
  states_[slab].isFilled = true;
  if (phase_.file() == nullptr) return words;
  // The saved tallies stand for letters that are gone, so only the bits are taken.
  Bitboard* saved = scratch.other.reserve(rows.slabWords());
  if (!phase_.file()->read(slab, saved)) return words;
  for (std::size_t i = 0; i < rows.slabWords(); ++i) words[i] &= saved[i] | ~wholeBoard;
  return words;
}

Bitboard* Fixpoint::readLetters(std::size_t slab, Scratch& scratch) {
  Bitboard* words = states_[slab].isFilled ? phase_.take(slab, scratch.slab) : fill(slab, scratch);
  std::vector<Letter> letters = mail_.collect(slab);
  // After much news nearly all rows are due, and it is quicker to assume so than to find out.
  std::size_t news = 0;
  for (const Letter& letter : letters) news += letter.lost().words.size();
  bool& isAllDue = states_[slab].isAllDue;
  isAllDue = isAllDue || news > phase_.rows().size();
  if (!isAllDue) scratch.changed.assign(phase_.rows().size(), 0);
  const Target target{phase_.rows(), words, isAllDue ? nullptr : scratch.changed.data()};
  // Letters about the same rows come together, while those are in the cache.
  std::ranges::sort(letters, {}, [](const Letter& letter) { return letter.lost().words[0]; });
  const std::vector<Columns::Step> steps = phase_.columns().stepsOf(slab);
  for (const Letter& letter : letters) {
    const std::optional<Kind> victim = letter.victim();
    const std::size_t sender = letter.slab();
    if (!victim && sender == slab) retractSnail(letter.lost(), target);
    for (const Columns::Step& step : steps) {
      if (step.target.column != sender) continue;
      if (victim) {
        retractCapture(step, *victim, letter.lost(), target);
      } else {
        retract(step, letter.lost(), target);
      }
    }
  }
  return words;
}

void Fixpoint::put(std::size_t slab, const Bitboard* words) {
  phase_.put(slab, words);
  states_[slab].isSaved = phase_.words(slab) == nullptr;
}

void Fixpoint::emptyBox(std::size_t slab, Scratch& scratch) {
  if (!mail_.hasLetters(slab)) return;
  states_[slab].isAllDue = true;
  put(slab, readLetters(slab, scratch));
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
    for (const Link link : defence_->links().of(row)) isDue[link.row()] = 1;
  }
  return list(scratch.isDue);
}

void Fixpoint::visit(std::size_t slab, Scratch& scratch) {
  if (!states_[slab].isAllDue && !mail_.hasLetters(slab)) return;
  Bitboard* words = readLetters(slab, scratch);
  const bool isAllDue = std::exchange(states_[slab].isAllDue, false);
  if (!isAllDue && std::ranges::find(scratch.changed, 1) == scratch.changed.end()) return;
  losses_ += defence_->findLost(
      slab, words, isAllDue ? allRows_ : dueRows(scratch), words, scratch.defence,
      [&](const LostWords& lost) { mail_.post(slab, std::nullopt, lost); });
  put(slab, words);
}

bool Fixpoint::sweep() {
  return round(fmt::format("sweep {}", ++sweeps_),
               [&](std::size_t slab, Scratch& scratch) { visit(slab, scratch); });
}

void Fixpoint::save() {
  forEachSlab("saving", [&](std::size_t slab, Scratch&) {
    SlabState& state = states_[slab];
    if (state.isFilled && !std::exchange(state.isSaved, true)) {
      phase_.file()->write(slab, phase_.words(slab));
    }
  });
  phase_.file()->sync();
}

}  // namespace pounce::snails::retrograde
