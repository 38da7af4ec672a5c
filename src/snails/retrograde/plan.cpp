#include "snails/retrograde/plan.hpp"

#include <algorithm>
#include <cmath>

#include "snails/retrograde/kernel/fixpoint.hpp"
#include "snails/retrograde/store/result_writer.hpp"

namespace pounce::snails::retrograde {
namespace {

// These three were measured on the endings of seven and eight pieces, and err on the costly side.
constexpr double cpuSecondsPerByte = 2.5e-8;
constexpr double diskSecondsPerByte = 4e-8;
constexpr std::uint64_t packedFraction = 3;
/// A sparse row takes about this share of the time of a full one.
constexpr double sparseRowEffort = 0.15;
/// The program, its threads' stacks, and the indexes of the columns.
constexpr std::uint64_t programBytes = 28 << 20;

std::uint64_t bytesOfBlock(std::size_t rows) {
  return std::uint64_t{rows} * lineWords * sizeof(Bitboard);
}

/// Returns the largest number of rows in the phase or in a sub-endgame up to two captures away.
std::size_t mostRows(const Catalogue& catalogue, Material phase) {
  std::size_t most = 0;
  for (const Material smaller : phase.withSubEndgames()) {
    if (smaller.pieces() + 2 < phase.pieces()) continue;
    most = std::max(most, catalogue.rowCountOf(smaller));
  }
  return most;
}

}  // namespace

PhasePlan::PhasePlan(const Catalogue& catalogue, Material phase, const Resources& resources,
                     int member) {
  const Shares shares(Columns::of(phase.blue).size(), resources.members);
  const std::size_t rows = catalogue.rowCountOf(phase);
  own = shares.of(member);
  ownBytes = own.size() * bytesOfBlock(rows);
  for (const NeededBlocks& needed : neededBy(phase, own)) {
    subEndgameBytes +=
        Checkpoint::bytesFor(needed.blocks.size(), catalogue.rowCountOf(needed.phase) * lineWords);
  }

  const std::size_t largest = mostRows(catalogue, phase);
  const std::uint64_t buffer = PackedBlock::mostWords(largest * lineWords) * sizeof(Bitboard);
  const std::size_t threads = std::min<std::size_t>(resources.threads, own.size());
  // Each thread has buffers for a block that it reads and one that it saves. The blocks are
  // compressed for the file once the kernel's memory has been freed.
  const std::uint64_t packing =
      blocksPerWrite(shares, resources.threads * resources.members) / resources.members;
  memory = programBytes + resources.reserved + 2 * Rows::bytesFor(phase.red, largest) +
           3 * threads * buffer +
           std::max<std::uint64_t>(
               Fixpoint::bytesFor(phase, rows, static_cast<int>(threads)),
               std::min<std::uint64_t>(packing * bytesOfBlock(rows), ownBytes) / packedFraction);
  // In a team, a member needs the room twice: for the messages that it writes and for those that it
  // receives. A quarter is added to each, for the gaps that messages leave in the heap.
  const std::uint64_t quartersPerRoom = resources.members > 1 ? 10 : 5;
  constexpr std::uint64_t leastRoom = 1 << 20;
  room = leastRoom;
  memory += room * quartersPerRoom / 4;

  const auto left = [&] { return resources.memory - std::min(memory, resources.memory); };
  const auto makeRoom = [&](std::uint64_t bytes) {
    const std::uint64_t more = std::min(ownBytes / 6 + 3 * leastRoom, bytes * 4 / quartersPerRoom);
    room += more;
    memory += more * quartersPerRoom / 4;
  };

  if (ownBytes + subEndgameBytes + ownBytes / 24 <= left()) {
    makeRoom(left() - ownBytes - subEndgameBytes);
  } else {
    // A thread unpacks its block, and may have to read each of its sub-endgames from the disk.
    memory += threads * buffer;
    if (subEndgameBytes > left() / 2) memory += threads * buffer * phase.blue.size();
    makeRoom(left() / 4);
  }
  allowance = std::min(ownBytes + subEndgameBytes, left());
  memory += allowance;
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
    onDisk += plan.ownBytes + plan.subEndgameBytes - plan.allowance;
    if (plan.subEndgameBytes > plan.allowance / 2) {
      scratch += plan.subEndgameBytes - plan.allowance / 2;
    }
  }
  const std::size_t storedRows = catalogue.storedRowCountOf(phase);
  file = blocks * (bytesOfBlock(storedRows) / packedFraction + 64) + 4096;
  const auto workers = std::min<std::size_t>(blocks, resources.threads * resources.members);
  seconds = static_cast<double>(bytes) * cpuSecondsPerByte / static_cast<double>(workers) +
            static_cast<double>(onDisk) * diskSecondsPerByte;
  if (storedRows < rows) {
    seconds *= std::lerp(sparseRowEffort, 1.0,
                         static_cast<double>(storedRows) / static_cast<double>(rows));
  }
}

}  // namespace pounce::snails::retrograde
