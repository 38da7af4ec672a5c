#include "placements/rounds.hpp"

#include <fmt/format.h>

#include "base/resources.hpp"
#include "base/save.hpp"
#include "base/text.hpp"
#include "placements/follow.hpp"
#include "placements/merits.hpp"
#include "placements/solved_list.hpp"

namespace pounce::snails::proof {
namespace {

using Solved = std::shared_ptr<SolvedList>;

/// Makes a first list by breadth-first search, over moves and losses of a piece, from the start's
/// placements and from one that is hard to attack.
PlacementList newList(const Position& start, const RowCounts& most) {
  PlacementList list;
  Quotas quotas(list, most, phasesOf(start));
  std::vector<Placement> queue{Placement::parse("Sc1 Rc2 Rd3 Cc3 Ce3")};
  const auto add = [&](const Placement& placement) {
    const Placement row = canonical(placement).placement;
    for (int tier = tierCount - 1; tier >= 0; --tier) {
      if (quotas.add(row, tier)) return queue.push_back(row);
    }
  };
  for (const Side side : {Side::red, Side::blue}) add(Placement::of(start, side));
  for (std::size_t next = 0; next < queue.size();) {
    const Placement placement = queue[next++];
    for (const Move move : movesOf(placement)) add(placement.after(move));
    for (const Square cell : Squares(placement.cats | placement.rabbits)) {
      add(placement.without(cell));
    }
  }
  return list;
}

/// The searches and walks grow with the list, so that they stay a small share of a round.
std::uint64_t effortFor(const PlacementList& list) { return 10 * list.tiers.size() + 30'000; }

class Rounds {
 public:
  explicit Rounds(const Task& task) : task_(task) {}

  /// Solves a series of small lists, each chosen from the games and searches of the previous round.
  /// Returns the last, which is the core.
  Solved findCore() {
    Solved core;
    while (round_ < task_.coreRounds) {
      // A list that is made from nothing starts smaller, so that its first rounds are quick.
      const int percent = task_.list ? 80 : std::min(80, 30 + 10 * round_);
      const RowCounts most = between({}, coreRows, percent);
      PlacementList list = core ? chosen(most) : task_.list.value_or(newList(task_.start, most));
      list.positions.clear();
      const std::uint64_t effort = effortFor(list);
      core = solve(std::move(list), percent < 80 ? effort : 2 * effort);
      learn(*core, percent < 80 ? effort / 2 : 6 * effort);
    }
    return core;
  }

  /// Spends rows freely until no line is open. It tries at most four rounds, and raises the quota
  /// of tier 3 only in the last two, since those rows cost most.
  Solved widen(Solved wide) {
    RowCounts most = wideRows;
    for (int step = 0; step < 4 && !wide->bridge.gaps.empty(); ++step) {
      if (step >= 2) most[3][2][2] = (step + 1) * wideRows[3][2][2];
      PlacementList list = chosen(most, step >= 2 ? wide->list : PlacementList());
      const std::uint64_t effort = effortFor(list);
      wide = solve(std::move(list), 2 * effort);
      learn(*wide, 6 * effort);
    }
    return wide;
  }

  /// Keeps the rows that the wide list's strategy uses most. The strategy reaches few positions in
  /// the other rows, and those are listed as single positions.
  void narrow(SolvedList& core, SolvedList& wide) {
    core.set.keepOnly({});
    wide.set.keepOnly(wide.list.positions);
    if (!claimOf(task_.start, wide.set.asCovers()).isDraw()) return;
    const std::vector<Position> openings = openingsOf(task_.start);
    ByRow traffic;
    for (const Position& each :
         followGuide(core.set, wide.set, {openings, 400'000, false}, pool_)) {
      countRowOf(each, 4 * perVisit, traffic);
    }
    core.set.forget();
    wide.set.forget();
    countVisits(wide.set, {openings, 50, 2 * effortFor(wide.list), 0}, pool_, traffic);
    wide.set.forget();
    merits_ = {};
    merits_.learn(wide.set, traffic);

    PlacementList list = chosen(finalRows);
    fmt::print("Narrowing to {}\n", counted(list.tiers.size(), "placement"));
    const ListCatalogue catalogue(list, folder());
    const SafeSet set = solvePhases(catalogue, phasesOf(task_.start), pool_);
    list.positions = singlesToReach(set, wide.set, openings, pool_);
    fmt::print("  with {}, it proves as much\n", counted(list.positions.size(), "single position"));
    saveFile(task_.out, list.text());
  }

 private:
  std::filesystem::path folder() const { return task_.out + ".work"; }

  PlacementList chosen(const RowCounts& most, PlacementList list = {}) const {
    Quotas quotas(list, most, phasesOf(task_.start));
    merits_.fill(quotas);
    return list;
  }

  Solved solve(PlacementList list, std::uint64_t nodes) {
    fmt::print("Round {}: {}\n", ++round_, counted(list.tiers.size(), "placement"));
    Solved solved =
        std::make_shared<SolvedList>(std::move(list), task_.start, folder(), nodes, pool_);
    const Bridge& bridge = solved->bridge;
    fmt::print("  {} solved; with {}, {} open\n", sizeText(solved->set.bytes()),
               counted(bridge.positions.size(), "single position"),
               counted(bridge.gaps.size(), "line"));
    if (claimOf(task_.start, solved->set.asCovers()).isDraw() &&
        bridge.unproved.size() <= fewestUnproved_) {
      fewestUnproved_ = bridge.unproved.size();
      saveFile(task_.out, solved->list.text());
    }
    return solved;
  }

  /// Counts where the defender goes in the safe set, and where it would have to go to
  /// close the open lines.
  void learn(const SolvedList& solved, std::size_t steps) {
    const SafeSet& set = solved.set;
    const Bridge& bridge = solved.bridge;
    ByRow traffic;
    const auto seed = static_cast<std::uint64_t>(round_);
    countVisits(set, {openingsOf(task_.start), 50, steps / 2, seed}, pool_, traffic);
    countVisits(set, {bridge.positions, 6, steps / 4, seed}, pool_, traffic);
    countVisits(set, {bridge.searched, 5, steps / 4, seed}, pool_, traffic);
    for (const Position& position : bridge.positions) countRowOf(position, perVisit, traffic);
    // With all the pieces on the board a row takes much space, and single positions can usually
    // replace it.
    for (const Position& position : bridge.searched) {
      const bool isFull = std::popcount(position.occupied()) == mostPiecesInGame;
      countRowOf(position, isFull ? perVisit / 4 : perVisit, traffic);
    }
    merits_.learn(set, traffic);
    set.forget();
  }

  const Task& task_;
  const Budget budget_{.memory = machineMemory() / 4 * 3};
  const ThreadPool pool_{budget_};
  Merits merits_;
  int round_ = 0;
  std::size_t fewestUnproved_ = MoveList::capacity;
};

}  // namespace

void improve(const Task& task) {
  Rounds rounds(task);
  const Solved core = rounds.findCore();
  if (!core->bridge.gaps.empty()) rounds.narrow(*core, *rounds.widen(core));
}

}  // namespace pounce::snails::proof
