#include "snails/tables/verify.hpp"

#include <fmt/format.h>

#include <atomic>

#include "base/random.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/store/result_writer.hpp"

namespace pounce::snails::tables {
namespace {

using retrograde::ResultFile;

/// A sample takes several positions from a line, since their successors share chunks.
constexpr std::uint64_t samplesPerLine = 25;

/// Unpacks every block, and compares what they hold with the header.
void recount(const ResultFile& file, const ThreadPool& pool) {
  const retrograde::Rows& rows = file.rows();
  std::vector<retrograde::BlockBuffer> buffers(pool.size());
  std::atomic<std::uint64_t> legal = 0;
  std::atomic<std::uint64_t> notWon = 0;
  std::atomic<std::uint64_t> checksum = 0;
  const auto count = [&](std::size_t block, std::size_t) {
    const std::span words(buffers[pool.threadIndex()].reserve(rows.blockWords()),
                          rows.blockWords());
    fillLegal(rows, file.columns()[block], words);
    legal += countImages(rows, file.columns()[block], words);
    checksum += file.unpackBlock(block, words.data());
    notWon += countImages(rows, file.columns()[block], words);
  };
  pool.forEachRange(file.columns().size(), 1, count, "Reading " + file.material().swapped().name());
  const retrograde::ResultHeader& header = file.header();
  if (checksum != header.checksum) file.fail("its values fail their checksum");
  if (legal / retrograde::lineWords != header.legal ||
      (legal - notWon) / retrograde::lineWords != header.wins) {
    file.fail("its statistics do not match its values");
  }
}

class LineVerifier {
 public:
  LineVerifier(TableSet& set, const ResultFile& file) : set_(set), file_(file) {}

  std::uint64_t lines() const {
    return std::uint64_t{file_.columns().size()} * file_.rows().size();
  }

  /// The legal positions of a line (one row of one block). The game's rules decide what is legal,
  /// so the check does not depend on the solver's own code for that.
  std::vector<Position> positionsIn(std::uint64_t line) const {
    const retrograde::Column& attacker = file_.columns()[line / file_.rows().size()];
    std::vector<Position> positions;
    for (const Symmetry lane : allSymmetries) {
      const retrograde::Placement defender =
          file_.rows().placementAt(line % file_.rows().size(), lane);
      if ((defender.occupied() & attacker.occupied()) != 0) continue;
      for (const Square snail : Squares(wholeBoard & ~defender.occupied() & ~attacker.occupied())) {
        const Setup setup{defender.occupied(), attacker.occupied() | snail.bit(),
                          defender.cats | attacker.cats, defender.rabbits | attacker.rabbits,
                          Side::blue};
        if (const auto position = Position::tryFromSetup(setup)) positions.push_back(*position);
      }
    }
    return positions;
  }

  void check(const Position& position) const {
    const bool hasWinningMove = std::ranges::any_of(position.legalMoves(), [&](Move move) {
      return set_.probe(position.after(move)).value().result == Result::loss;
    });
    if (set_.results().wins(position) == hasWinningMove) return;
    file_.fail(fmt::format("the value of {} does not follow from its moves", position.fen()));
  }

 private:
  TableSet& set_;
  const ResultFile& file_;
};

}  // namespace

std::uint64_t verifyResultTable(TableSet& set, Material material, const Sampling& sampling,
                                const Budget& budget) {
  const ResultFolder& folder = set.results().folder();
  for (const Material needed : withDependencies({material})) {
    if (set.has(needed) || set.hasResults(needed)) continue;
    const Material lacking = folder.isSolved(needed) ? needed.swapped() : needed;
    throw DamagedFileError(fmt::format("{} is missing, and {} depends on it",
                                       printable(folder.pathOf(lacking).string()),
                                       material.name()));
  }
  const ThreadPool pool(budget);
  const std::string stage = "Checking " + material.name();
  std::vector<ResultFile> files;
  std::vector<LineVerifier> verifiers;
  for (const Material phase : resultPhasesOf(material)) files.emplace_back(folder, phase);
  for (const ResultFile& file : files) {
    recount(file, pool);
    verifiers.emplace_back(set, file);
  }

  std::atomic<std::uint64_t> checked = 0;
  if (sampling.all) {
    for (const LineVerifier& verifier : verifiers) {
      const auto checkLine = [&](std::uint64_t line, std::uint64_t) {
        const std::vector<Position> positions = verifier.positionsIn(line);
        for (const Position& position : positions) verifier.check(position);
        checked += positions.size();
      };
      pool.forEachRange(verifier.lines(), 1, checkLine, stage);
    }
    return checked;
  }
  const auto checkSample = [&](std::uint64_t begin, std::uint64_t end) {
    Random random(sampling.seed, begin);
    const LineVerifier& verifier = verifiers[random.below(verifiers.size())];
    std::vector<Position> positions;
    while (positions.empty()) positions = verifier.positionsIn(random.below(verifier.lines()));
    for (; begin < end; ++begin, ++checked) verifier.check(random.pick(positions));
  };
  pool.forEachRange(sampling.positions, samplesPerLine, checkSample, stage);
  return checked;
}

}  // namespace pounce::snails::tables
