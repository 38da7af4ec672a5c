#include "snails/tables/verify.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>

#include "base/random.hpp"
#include "base/text.hpp"
#include "parallel/thread_pool.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::tables {
namespace {

/// A sample takes several positions from a slice, since their successors share chunks.
constexpr std::uint64_t samplesPerSlice = 50;

const TableFile& requireTables(TableSet& set, Material material) {
  for (const Material needed : withDependencies({material})) {
    if (set.find(needed) != nullptr) continue;
    throw DamagedFileError(fmt::format("{} is missing, and {} depends on it",
                                       printable(tablePath(set.folder(), needed).string()),
                                       material.name()));
  }
  return *set.find(material);
}

/// Counts of positions by their `Value`.
using ValueCounts = std::vector<std::uint64_t>;

void countChunk(const TableFile& table, std::uint64_t number, const Chunk& chunk,
                ValueCounts& counts) {
  const ChunkLayout& layout = table.layout();
  for (std::uint64_t slice = layout.firstSlice(number); slice < layout.endSlice(number); ++slice) {
    const std::optional<Placements> placements = table.index().placementsAt(slice);
    if (!placements) continue;
    const int images = orbitSize(*placements);
    forEachPosition(chunk.legal(slice), [&](SnailSquares snails) {
      const Value value = chunk.at(slice, snails);
      if (value >= counts.size()) counts.resize(value + 1);
      counts[value] += images;
    });
  }
}

void addCounts(TableStats& stats, const ValueCounts& counts) {
  for (std::size_t value = 0; value < counts.size(); ++value) {
    stats.legal += counts[value];
    if (value != drawValue) stats.addMates(value - 1, counts[value]);
  }
}

/// Unpacks every chunk, and compares what they hold with the header.
void checkContents(const TableFile& table, const ThreadPool& pool) {
  TableHeader found;
  std::mutex mutex;
  const auto checkChunks = [&](std::uint64_t begin, std::uint64_t end) {
    Chunk chunk;
    for (std::uint64_t number = begin; number < end; ++number) {
      table.unpack(number, chunk);
      ValueCounts counts;
      countChunk(table, number, chunk, counts);
      const std::uint64_t checksum = chunkChecksum(chunk.content(), table.material(), number);
      const std::scoped_lock lock(mutex);
      found.checksum += checksum;
      addCounts(found.stats[table.layout().toMove(number)], counts);
    }
  };
  pool.forEachRange(table.layout().size(), 16, checkChunks, "Reading " + table.material().name());
  if (found.checksum != table.header().checksum) table.fail("its values fail their checksum");
  for (const Side side : table.material().storedSides()) {
    const TableStats& recorded = table.header().stats[side];
    if (found.stats[side].legal != recorded.legal || found.stats[side].mates != recorded.mates) {
      table.fail("its statistics do not match its values");
    }
  }
}

class ForwardVerifier {
 public:
  ForwardVerifier(TableSet& set, const TableFile& table)
      : set_(set), table_(table), sides_(table.material().storedSides()) {}

  void check(const Position& position) const {
    if (set_.probe(position) == verdictByMoves(position)) return;
    table_.fail(fmt::format("the value of {} does not follow from its moves", position.fen()));
  }

  /// Returns how many positions the slice has.
  std::uint64_t checkSlice(std::uint64_t slice) const {
    const std::optional<Placements> placements = table_.index().placementsAt(slice);
    if (!placements) return 0;
    std::uint64_t count = 0;
    for (const Side side : sides_) {
      for (std::size_t slot = 0; slot < slotsPerSlice; ++slot) {
        count += checkIfLegal(*placements, slot, side);
      }
    }
    return count;
  }

  void checkRandomSlice(Random random, std::uint64_t positions) const {
    std::optional<Placements> placements;
    while (!placements)
      placements = table_.index().placementsAt(random.below(table_.index().size()));
    const Side side = random.pick(sides_);
    while (positions > 0) positions -= checkIfLegal(*placements, random.below(slotsPerSlice), side);
  }

 private:
  int checkIfLegal(const Placements& placements, std::size_t slot, Side side) const {
    const std::optional<Position> position =
        positionAt(placements, SnailSquares::atSlot(slot), side);
    if (position) check(*position);
    return position ? 1 : 0;
  }

  Verdict verdictByMoves(const Position& position) const {
    const MoveList moves = position.legalMoves();
    if (moves.empty() && position.threats() == 0) return {};
    Verdict best = mateVerdict(0);
    for (const Move move : moves) {
      const Verdict verdict = beforeMove(set_.probe(position.after(move)).value());
      if (isBetter(verdict, best)) best = verdict;
    }
    return best;
  }

  TableSet& set_;
  const TableFile& table_;
  std::vector<Side> sides_;
};

std::vector<VerifiedTable> tablesToVerify(const TableSet& set,
                                          const std::vector<std::string>& endings) {
  std::vector<Material> named(endings.size());
  std::ranges::transform(endings, named.begin(), Material::parse);
  const std::string folder = printable(set.folder().string());
  std::vector<VerifiedTable> found;
  for (const Material asked : named.empty() ? endingsUpTo(mostPiecesInGame) : named) {
    const Material ending = asked.stored();
    if (set.has(ending)) found.push_back({ending.name(), false});
    if (set.hasResults(ending)) found.push_back({ending.name(), true});
    if (!named.empty() && !set.has(ending) && !set.hasResults(ending)) {
      throw InputError(folder + " holds no table of " + ending.name());
    }
  }
  if (found.empty()) throw InputError(folder + " holds no tables");
  return found;
}

}  // namespace

std::uint64_t verifyTable(TableSet& set, Material material, const Sampling& sampling,
                          const Budget& budget) {
  const TableFile& table = requireTables(set, material);
  const ThreadPool pool(budget);
  checkContents(table, pool);

  const ForwardVerifier verifier(set, table);
  for (const Side side : material.storedSides()) {
    const std::optional<Position> longest = table.longestWin(side);
    const int plies = table.header().stats[side].longestWinPlies();
    if (longest && set.probe(*longest) != mateVerdict(plies)) {
      table.fail("its longest win is not as long as it says");
    }
  }

  std::atomic<std::uint64_t> checked = 0;
  const auto checkSlices = [&](std::uint64_t begin, std::uint64_t end) {
    for (std::uint64_t slice = begin; slice < end; ++slice) checked += verifier.checkSlice(slice);
  };
  const auto checkSample = [&](std::uint64_t begin, std::uint64_t end) {
    verifier.checkRandomSlice(Random(sampling.seed, begin), end - begin);
    checked += end - begin;
  };
  const std::string stage = "Checking " + material.name();
  if (sampling.all) {
    pool.forEachRange(table.index().size(), 1, checkSlices, stage);
  } else {
    pool.forEachRange(sampling.positions, samplesPerSlice, checkSample, stage);
  }
  return checked;
}

std::vector<VerifiedTable> verifyFolder(const std::filesystem::path& folder,
                                        const std::vector<std::string>& endings,
                                        const VerifyTablesOptions& options) {
  TableSet set(folder);
  const Sampling sampling{!options.samples, options.samples.value_or(0), options.seed};
  std::vector<VerifiedTable> found = tablesToVerify(set, endings);
  for (VerifiedTable& table : found) {
    const auto check = table.resultsOnly ? verifyResultTable : verifyTable;
    try {
      table.checked = check(set, Material::parse(table.material), sampling, options.budget);
    } catch (const DamagedFileError& error) {
      table.damage = error.what();
    }
    if (options.onTable) options.onTable(table);
  }
  return found;
}

}  // namespace pounce::snails::tables
