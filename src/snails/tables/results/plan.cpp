#include "snails/tables/results/plan.hpp"

#include <algorithm>

#include "snails/retrograde/fixpoint.hpp"
#include "snails/tables/results/writer.hpp"

namespace pounce::snails::tables {
namespace {

// Measured on the endings of seven and eight pieces, and rounded up.
constexpr double cpuSecondsPerByte = 5e-8;
constexpr double diskSecondsPerByte = 4e-8;
constexpr std::uint64_t packedFraction = 3;
/// The program, its threads' stacks, and the indexes of the columns.
constexpr std::uint64_t programBytes = 28 << 20;

void sortOut(std::vector<std::uint32_t>& slabs) {
  std::sort(slabs.begin(), slabs.end());
  slabs.erase(std::unique(slabs.begin(), slabs.end()), slabs.end());
}

}  // namespace

std::vector<std::uint32_t> Holding::chosen() const {
  std::vector<std::uint32_t> some(inMemory);
  for (std::size_t i = 0; i < inMemory; ++i) some[i] = slabs[i * slabs.size() / inMemory];
  return some;
}

PhasePlan::PhasePlan(Material phase, const Resources& resources, int member) {
  const retrograde::Columns& columns = retrograde::Columns::of(phase.blue);
  const retrograde::Shares shares(columns.size(), resources.members);
  own.slabs = shares.of(member);
  for (const std::uint32_t slab : own.slabs) {
    for (const retrograde::Remnant& remnant : remnantsOf(phase.blue, columns[slab])) {
      (remnant.victim == Kind::cat ? catTaken : rabbitTaken).slabs.push_back(remnant.place.column);
    }
  }
  sortOut(catTaken.slabs);
  sortOut(rabbitTaken.slabs);

  const std::size_t rows = retrograde::Rows::countOf(phase.red);
  const std::uint64_t slab = std::uint64_t{rows} * retrograde::lineWords * sizeof(Bitboard);
  const std::size_t threads = std::min<std::size_t>(resources.threads, own.slabs.size());
  const std::uint64_t share = slab * own.slabs.size();
  const std::uint64_t finished = slab * (catTaken.slabs.size() + rabbitTaken.slabs.size());
  // Each thread reads a saved slab or five smaller ones; packing comes when the rest has been
  // freed.
  const std::uint64_t packing =
      slabsPerWrite(shares, resources.threads * resources.members) / resources.members;
  memory = programBytes + 2 * retrograde::Rows::bytesFor(phase.red) + threads * slab * 5 / 4 +
           std::max<std::uint64_t>(
               retrograde::Fixpoint::bytesFor(phase, rows, static_cast<int>(threads)),
               std::min<std::uint64_t>(packing * slab, share) / packedFraction);
  // A member of a team has one room for what it writes and one for what it receives. A quarter is
  // added for the gaps that letters leave in the heap.
  const std::uint64_t quartersPerRoom = resources.members > 1 ? 10 : 5;
  constexpr std::uint64_t leastRoom = 1 << 20;
  room = leastRoom;
  memory += room * quartersPerRoom / 4;

  const auto left = [&] { return resources.memory - std::min(memory, resources.memory); };
  const auto hold = [&](Holding& holding, std::uint64_t bytes) {
    holding.inMemory = std::min<std::uint64_t>(holding.slabs.size(), bytes / slab);
    memory += holding.inMemory * slab;
  };
  const auto makeRoom = [&](std::uint64_t bytes) {
    const std::uint64_t more = std::min(share / 6 + 3 * leastRoom, bytes * 4 / quartersPerRoom);
    room += more;
    memory += more * quartersPerRoom / 4;
  };

  if (share + finished + share / 24 <= left()) {
    for (Holding* holding : {&own, &catTaken, &rabbitTaken}) hold(*holding, left());
    makeRoom(left());
    return;
  }
  memory += threads * slab;
  if (finished > left() / 2) memory += threads * slab * phase.blue.size();
  const std::uint64_t forLetters = left() / 2;
  for (Holding* holding : {&catTaken, &rabbitTaken}) hold(*holding, left() - forLetters);
  makeRoom(left() * 3 / 4);
  hold(own, left());
}

PhaseCost::PhaseCost(Material phase, const Resources& resources) {
  const std::size_t rows = retrograde::Rows::countOf(phase.red);
  const std::size_t slabs = retrograde::Columns::of(phase.blue).size();
  const std::uint64_t bytes =
      std::uint64_t{slabs} * rows * retrograde::lineWords * sizeof(Bitboard);
  std::size_t onDisk = 0;
  for (int member = 0; member < resources.members; ++member) {
    const PhasePlan plan(phase, resources, member);
    memory = std::max(memory, plan.memory);
    onDisk += plan.own.onDisk();
    scratch += retrograde::SlabFile::bytesFor(plan.catTaken.onDisk() + plan.rabbitTaken.onDisk(),
                                              rows * retrograde::lineWords);
  }
  scratch += retrograde::SlabFile::bytesFor(slabs, rows * retrograde::lineWords);
  file = bytes / packedFraction + 64 * slabs + 4096;
  const auto workers = std::min<std::size_t>(slabs, resources.threads * resources.members);
  const double share = static_cast<double>(onDisk) / static_cast<double>(slabs);
  seconds = static_cast<double>(bytes) *
            (cpuSecondsPerByte / static_cast<double>(workers) + share * diskSecondsPerByte);
}

}  // namespace pounce::snails::tables
