// Makes and improves the list of placements for the proof. See docs/internals/retrograde.md.
#include <fmt/format.h>

#include <algorithm>

#include "base/resources.hpp"
#include "base/save.hpp"
#include "base/text.hpp"
#include "placements/bridge.hpp"
#include "placements/merits.hpp"
#include "pounce/errors.hpp"
#include "snails/proof/build.hpp"
#include "snails/proof/manifest.hpp"

namespace pounce::snails::proof {
namespace {

constexpr std::string_view usage =
    "usage: improve_placements LIST OUT ROUNDS [FEN]\n"
    "LIST is a file, \"shipped\", or \"new\". The smallest list that proves the start is saved as "
    "OUT,\nand the next one to try as OUT.next.";

/// A position of a bridge counts as much as so many visits by walks.
constexpr float bridgeNeed = 10;

/// The placements nearest to the start's own, by moves and losses.
PlacementList newList(const Position& start) {
  constexpr TierSizes sizes{100'000, 30'000, 20'000, 4'000};
  const int top = tierOf(Placement::of(start, start.toMove()).army());
  PlacementList list;
  std::vector<Placement> queue;
  const auto add = [&](const Placement& placement) {
    const auto tier = std::ranges::count_if(sizes, [&](auto size) { return queue.size() < size; });
    const Placement row = canonical(placement).placement;
    if (tier > 0 && list.tiers.emplace(row, std::min<int>(tier - 1, top)).second)
      queue.push_back(row);
  };
  for (const Side side : {Side::red, Side::blue}) add(Placement::of(start, side));
  for (std::size_t next = 0; next < queue.size();) {
    const Placement placement = queue[next++];
    for (const Move move : movesOf(placement)) add(placement.after(move));
    for (const Square cell : Squares(placement.cats | placement.rabbits))
      add(placement.without(cell));
  }
  return list;
}

PlacementList listNamed(const std::string& name, const Position& start) {
  if (name == "shipped") return PlacementList::shipped();
  if (name == "new") return newList(start);
  return PlacementList::read(name);
}

std::uint64_t bytesOf(const PlacementList& list, const std::vector<Material>& phases) {
  std::uint64_t bytes = 0;
  for (const Material phase : phases) bytes += Phase::bytesFor(phase, list.rowsOf(phase).size());
  return bytes;
}

std::string describe(const Claim& claim) {
  std::string text = claim.isDraw() ? "proved; safe:" : "not proved; safe:";
  for (const Move move : claim.safeMoves) text += ' ' + toString(move);
  text += "; unanswered:";
  for (const Move move : claim.unanswered) text += ' ' + toString(move);
  return text;
}

void printSizes(std::string_view label, const TierSizes& sizes) {
  fmt::print("{}: {}, {}, {} and {} by tier\n", label, sizes[0], sizes[1], sizes[2], sizes[3]);
}

TierSizes sizesOf(const ByRow& rows) {
  return {rows[0].size(), rows[1].size(), rows[2].size(), rows[3].size()};
}

/// Solves the list in a folder, which keeps the phases that the next round leaves unchanged.
SafeSet solve(const PlacementList& list, const Position& start, const std::filesystem::path& folder,
              const ThreadPool& pool) {
  std::filesystem::remove(Manifest::pathIn(folder));
  std::filesystem::remove(ProofBuild::reservationIn(folder));
  const ProofBuild build(folder, start, list, pool.budget());
  const std::uint64_t memory = build.cost().memory;
  const ProofResult result = build.run();
  fmt::print("  {} of memory, {} on disk\n  {}\n", sizeText(memory), sizeText(result.bytes),
             describe(result.claim));
  return {folder, phasesOf(start), pool};
}

void improve(PlacementList list, const std::string& out, int rounds, const Position& start) {
  const Budget budget{.memory = machineMemory() / 8 * 7};
  const ThreadPool pool(budget);
  const std::vector<Material> phases = phasesOf(start);
  Merits merits;
  std::uint64_t smallestProof = 0;
  for (int round = 1; round <= rounds; ++round) {
    TierSizes sizes = sizesOf(list);
    const std::uint64_t bytes = bytesOf(list, phases);
    printSizes(fmt::format("Round {}, {}", round, sizeText(bytes)), sizes);
    SafeSet set = solve(list, start, out + ".work", pool);

    // The efforts grow with the list, so that they stay a small share of a round.
    const Bridge bridge = findBridge(set, start, bytes / 50'000, pool);
    fmt::print("  a bridge of {} leaves {}\n", counted(bridge.positions.size(), "position"),
               counted(bridge.gaps, "gap"));
    ByRow needs = countNeeds(set, start, bridge.gaps == 0 ? 0 : bytes / 2'000'000, round, pool);
    for (const Position& position : bridge.positions) {
      const Oriented oriented = Oriented::of(position);
      const int tier = tierOf(oriented.attacker.army());
      list.add(oriented.defender, tier);
      needs[tier][oriented.defender] += bridgeNeed;
      set.add(position);
    }
    if (bridge.gaps == 0 && (smallestProof == 0 || bytes < smallestProof)) {
      smallestProof = bytes;
      saveFile(out, list.text());
    }
    const ByRow uses = countUses(set, start, bytes / 3'000, round, pool);
    printSizes("  used", sizesOf(uses));
    printSizes("  needed", sizesOf(needs));

    merits.learn(set, uses, needs);
    const double factor = bridge.gaps == 0 ? 0.75 : smallestProof == 0 ? 1.6 : 1.08;
    for (std::size_t& size : sizes)
      size = static_cast<std::size_t>(factor * static_cast<double>(size));
    list = merits.choose(sizes);
    saveFile(out + ".next", list.text());
  }
}

}  // namespace
}  // namespace pounce::snails::proof

int main(int argc, char** argv) try {
  using namespace pounce::snails;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const int rounds = words.size() == 3 || words.size() == 4 ? std::stoi(words[2]) : 0;
  if (rounds < 1) throw pounce::InputError(std::string(proof::usage));
  const Position start = words.size() == 4 ? Position::fromFen(words[3]) : Position::start();
  pounce::checkCanSave(words[1]);
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  proof::improve(proof::listNamed(words[0], start), words[1], rounds, start);
} catch (const std::exception& error) {
  std::fprintf(stderr, "improve_placements: %s\n", error.what());
  return dynamic_cast<const std::invalid_argument*>(&error) != nullptr ? 2 : 3;
}
