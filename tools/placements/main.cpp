// Makes and improves the list of placements for the proof. See docs/internals/retrograde.md.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/resources.hpp"
#include "base/save.hpp"
#include "base/text.hpp"
#include "placements/bridge.hpp"
#include "placements/merits.hpp"
#include "pounce/errors.hpp"
#include "snails/retrograde/builder.hpp"

namespace pounce::snails::proof {
namespace {

constexpr std::string_view usage = R"(usage: improve_placements LIST OUT ROUNDS SIZES [FEN]
LIST is a file, "shipped", or "new". SIZES, such as 80000,18000,7000,2200, says how many placements
are to face the armies of tiers 0 to 3. The latest list that proves most first moves is saved as OUT,
and the next one to try as OUT.next.)";

/// The placements nearest to the start's own, by moves and losses.
PlacementList newList(const Position& start, const TierSizes& sizes) {
  PlacementList list;
  std::vector<Placement> queue;
  const auto add = [&](const Placement& placement) {
    const auto tiers = std::ranges::count_if(sizes, [&](auto size) { return queue.size() < size; });
    const Placement row = canonical(placement).placement;
    if (tiers > 0 && list.tiers.emplace(row, tiers - 1).second) queue.push_back(row);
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

PlacementList listNamed(const std::string& name, const Position& start, const TierSizes& sizes) {
  if (name == "shipped") return PlacementList::shipped();
  if (name == "new") return newList(start, sizes);
  return PlacementList::read(name);
}

TierSizes sizesIn(std::string_view text) {
  const std::vector<std::string_view> numbers = splitAt(text, ",");
  TierSizes sizes{};
  if (numbers.size() != sizes.size()) throw InputError(std::string(usage));
  for (std::size_t tier = 0; tier < sizes.size(); ++tier) {
    sizes[tier] = std::stoul(std::string(numbers[tier]));
  }
  return sizes;
}

/// Keeps only the files of this list, of which the next round uses those that it leaves unchanged.
void solve(const ListCatalogue& catalogue, const std::vector<Material>& phases,
           const ThreadPool& pool) {
  const retrograde::Builder builder(catalogue, pool.budget(), retrograde::Team::alone());
  prepareFolder(catalogue.folder(), builder.predict(phases).disk, "the solved phases");
  std::set<std::filesystem::path> stale(std::filesystem::directory_iterator(catalogue.folder()),
                                        {});
  for (const Material phase : phases) {
    builder.provide(phase, phase.name(), pool, std::chrono::hours(1));
    stale.erase(catalogue.pathOf(phase));
  }
  for (const std::filesystem::path& path : stale) std::filesystem::remove(path);
}

/// The lines that are still open count for most.
ByRow needsOf(const SafeSet& set, const std::vector<Position>& openings, const Bridge& bridge,
              std::size_t walks, std::uint64_t seed, const ThreadPool& pool) {
  std::vector<Position> starts = bridge.attempts;
  do {
    starts.insert(starts.end(), openings.begin(), openings.end());
  } while (2 * starts.size() < 3 * bridge.attempts.size());
  ByRow needs = countNeeds(set, starts, walks, seed, pool);
  for (const Position& position : bridge.positions) countRowOf(position, 1, needs);
  for (const Position& position : bridge.attempts) countRowOf(position, 2, needs);
  return needs;
}

void improve(PlacementList list, const std::string& out, int rounds, const TierSizes& sizes,
             const Position& start) {
  const Budget budget{.memory = machineMemory() / 4 * 3};
  const ThreadPool pool(budget);
  const std::vector<Material> phases = phasesOf(start);
  const std::vector<Position> openings = openingsOf(start);
  Merits merits;
  std::size_t mostProved = 0;
  for (int round = 1; round <= rounds; ++round) {
    fmt::print("Round {}: {} placements by tier\n", round, fmt::join(sizesOf(list), ", "));
    const ListCatalogue catalogue(list, out + ".work");
    solve(catalogue, phases, pool);
    SafeSet set(catalogue, phases);
    // The efforts grow with the list, so that they stay a small share of a round. The last round
    // searches longer, since no later one can close its lines.
    const std::uint64_t effort = set.bytes() / 1000 + 30'000;

    const Bridge bridge = findBridge(set, openings, effort / (round < rounds ? 20 : 2), pool);
    const ProofResult claim = claimOf(start, set.asCovers());
    fmt::print("  {} solved; with {}, {} of {} openings are proved, and {} open\n",
               sizeText(set.bytes()), counted(bridge.positions.size(), "single position"),
               openings.size() - bridge.unproved.size(), openings.size(),
               counted(bridge.gaps.size(), "line"));
    for (const Position& gap : bridge.gaps) fmt::print("    {}\n", gap.fen());
    if (const std::size_t proved = openings.size() - bridge.unproved.size();
        claim.isDraw() && proved >= mostProved) {
      mostProved = proved;
      list.positions = bridge.positions;
      saveFile(out, list.text());
    }

    merits.learn(set, countUses(set, openings, effort / 2, round, pool),
                 needsOf(set, openings, bridge, effort / 400, round, pool));
    list = merits.choose(sizes);
    saveFile(out + ".next", list.text());
  }
}

}  // namespace
}  // namespace pounce::snails::proof

int main(int argc, char** argv) try {
  using namespace pounce::snails;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const int rounds = words.size() == 4 || words.size() == 5 ? std::stoi(words[2]) : 0;
  if (rounds < 1) throw pounce::InputError(std::string(proof::usage));
  const proof::TierSizes sizes = proof::sizesIn(words[3]);
  const Position start = words.size() == 5 ? Position::fromFen(words[4]) : Position::start();
  pounce::checkCanSave(words[1]);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  proof::improve(proof::listNamed(words[0], start, sizes), words[1], rounds, sizes, start);
} catch (const std::exception& error) {
  std::fprintf(stderr, "improve_placements: %s\n", error.what());
  return dynamic_cast<const std::invalid_argument*>(&error) != nullptr ? 2 : 3;
}
