#include "snails/retrograde/plan.hpp"

#include <algorithm>

#include "snails/retrograde/kernel/fixpoint.hpp"
#include "snails/retrograde/store/result_writer.hpp"

namespace pounce::snails::retrograde {
namespace {

// Measured on the endings of seven and eight pieces, and rounded up.
constexpr double cpuSecondsPerByte = 5e-8;
constexpr double diskSecondsPerByte = 4e-8;
constexpr std::uint64_t packedFraction = 3;
/// The program, its threads' stacks, and the indexes of the columns.
constexpr std::uint64_t programBytes = 28 << 20;

std::uint64_t bytesOfBlock(std::size_t rows) {
  return std::uint64_t{rows} * lineWords * sizeof(Bitboard);
}

/// The most rows that the defender has against this army, before or after it loses a piece.
std::size_t mostRows(const Catalogue& catalogue, PieceCounts defender,
                     std::optional<PieceCounts> attacker) {
  std::size_t most = 0;
  for (const auto army :
       {std::optional(defender), defender.less(Kind::cat), defender.less(Kind::rabbit)}) {
    if (army && attacker) most = std::max(most, catalogue.rowCountOf({*army, *attacker}));
  }
  return most;
}

void sortOut(std::vector<std::uint32_t>& blocks) {
  std::sort(blocks.begin(), blocks.end());
  blocks.erase(std::unique(blocks.begin(), blocks.end()), blocks.end());
}

}  // namespace

std::vector<std::uint32_t> Holding::inMemory(std::size_t rows) const {
  const std::uint64_t room = rows == 0 ? blocks.size() : memory / bytesOfBlock(rows);
  std::vector<std::uint32_t> some(std::min<std::uint64_t>(blocks.size(), room));
  for (std::size_t i = 0; i < some.size(); ++i) {
    some[i] = blocks[std::uint64_t{i} * blocks.size() / some.size()];
  }
  return some;
}

PhasePlan::PhasePlan(const Catalogue& catalogue, Material phase, const Resources& resources,
                     int member) {
  const Columns& columns = Columns::of(phase.blue);
  const Shares shares(columns.size(), resources.members);
  own.blocks = shares.of(member);
  for (const std::uint32_t block : own.blocks) {
    for (const SubEndgame& subEndgame : subEndgamesOf(phase.blue, columns[block])) {
      (subEndgame.victim == Kind::cat ? catTaken : rabbitTaken)
          .blocks.push_back(subEndgame.place.column);
    }
  }
  sortOut(catTaken.blocks);
  sortOut(rabbitTaken.blocks);

  const std::size_t rows = catalogue.rowCountOf(phase);
  const std::size_t catTakenRows = mostRows(catalogue, phase.red, phase.blue.less(Kind::cat));
  const std::size_t rabbitTakenRows = mostRows(catalogue, phase.red, phase.blue.less(Kind::rabbit));
  own.blockBytes = bytesOfBlock(rows);
  catTaken.blockBytes = bytesOfBlock(catTakenRows);
  rabbitTaken.blockBytes = bytesOfBlock(rabbitTakenRows);

  const std::size_t largest =
      std::max({mostRows(catalogue, phase.red, phase.blue), catTakenRows, rabbitTakenRows});
  const std::uint64_t buffer = bytesOfBlock(largest);
  const std::size_t threads = std::min<std::size_t>(resources.threads, own.blocks.size());
  const std::uint64_t subEndgames = catTaken.bytes() + rabbitTaken.bytes();
  // Each thread has a buffer for a block that it reads. The blocks are packed for the file once the
  // kernel's memory has been freed.
  const std::uint64_t packing =
      blocksPerWrite(shares, resources.threads * resources.members) / resources.members;
  memory = programBytes + resources.reserved + 2 * Rows::bytesFor(phase.red, largest) +
           threads * buffer +
           std::max<std::uint64_t>(
               Fixpoint::bytesFor(phase, rows, static_cast<int>(threads)),
               std::min<std::uint64_t>(packing * own.blockBytes, own.bytes()) / packedFraction);
  // A member of a team has one room for what it writes and one for what it receives. A quarter is
  // added for the gaps that messages leave in the heap.
  const std::uint64_t quartersPerRoom = resources.members > 1 ? 10 : 5;
  constexpr std::uint64_t leastRoom = 1 << 20;
  room = leastRoom;
  memory += room * quartersPerRoom / 4;

  const auto left = [&] { return resources.memory - std::min(memory, resources.memory); };
  const auto hold = [&](Holding& holding, std::uint64_t bytes) {
    holding.memory = std::min(holding.bytes(), bytes);
    memory += holding.memory;
  };
  const auto makeRoom = [&](std::uint64_t bytes) {
    const std::uint64_t more =
        std::min(own.bytes() / 6 + 3 * leastRoom, bytes * 4 / quartersPerRoom);
    room += more;
    memory += more * quartersPerRoom / 4;
  };

  if (own.bytes() + subEndgames + own.bytes() / 24 <= left()) {
    for (Holding* holding : {&own, &catTaken, &rabbitTaken}) hold(*holding, left());
    makeRoom(left());
    return;
  }
  memory += threads * own.blockBytes;
  if (subEndgames > left() / 2) memory += threads * buffer * phase.blue.size();
  const std::uint64_t forMessages = left() / 2;
  for (Holding* holding : {&catTaken, &rabbitTaken}) hold(*holding, left() - forMessages);
  makeRoom(left() * 3 / 4);
  hold(own, left());
}

PhaseCost::PhaseCost(const Catalogue& catalogue, Material phase, const Resources& resources) {
  const std::size_t blocks = Columns::of(phase.blue).size();
  const std::size_t rows = catalogue.rowCountOf(phase);
  const std::uint64_t bytes = blocks * bytesOfBlock(rows);
  std::uint64_t onDisk = 0;
  scratch = Checkpoint::bytesFor(blocks, rows * lineWords);
  for (int member = 0; member < resources.members; ++member) {
    const PhasePlan plan(catalogue, phase, resources, member);
    memory = std::max(memory, plan.memory);
    onDisk += plan.own.bytes() - plan.own.memory;
    for (const Holding* holding : {&plan.catTaken, &plan.rabbitTaken}) {
      if (holding->memory == holding->bytes()) continue;
      scratch +=
          Checkpoint::bytesFor(holding->blocks.size() - holding->memory / holding->blockBytes,
                               holding->blockBytes / sizeof(Bitboard));
    }
  }
  file = blocks * (bytesOfBlock(catalogue.storedRowCountOf(phase)) / packedFraction + 64) + 4096;
  const auto workers = std::min<std::size_t>(blocks, resources.threads * resources.members);
  seconds = static_cast<double>(bytes) * cpuSecondsPerByte / static_cast<double>(workers) +
            static_cast<double>(onDisk) * diskSecondsPerByte;
}

}  // namespace pounce::snails::retrograde
