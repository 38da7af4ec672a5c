#include "snails/tables/prober.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/tables/generate/build.hpp"
#include "snails/tables/store/table_set.hpp"

namespace pounce::snails::tables {
namespace {

/// `table` is that of `asked.stored()`, so its colours may be the other way round.
EndingStatistics statisticsOf(const TableFile& table, Material asked, Side mover) {
  const bool swapped = asked != table.material();
  const Side stored = swapped ? opponent(mover) : mover;
  const TableStats& stats = table.header().stats[stored];
  std::optional<Position> longestWin = table.longestWin(stored);
  if (longestWin && swapped) longestWin = withColoursSwapped(*longestWin);
  return {.material = asked.name(),
          .toMove = mover,
          .wins = stats.wins(),
          .draws = stats.draws(),
          .losses = stats.losses(),
          .checksum = table.header().checksum,
          .mates = stats.mates,
          .longestWin = longestWin,
          .longestWinPlies = stats.longestWinPlies()};
}

/// The mover's wins are in the file in which it attacks, and its losses in the other.
EndingStatistics statisticsOf(const retrograde::ResultFile& attacks,
                              const retrograde::ResultFile& defends, Material asked, Side mover) {
  const auto& own = attacks.header();
  const auto& other = defends.header();
  return {.material = asked.name(),
          .toMove = mover,
          .wins = own.wins,
          .draws = own.legal - own.wins - other.losses,
          .losses = other.losses,
          .checksum = own.checksum + (asked.isSymmetric() ? 0 : other.checksum)};
}

}  // namespace

Prober::Prober(const std::filesystem::path& folder) : set_(std::make_unique<TableSet>(folder)) {}
Prober::~Prober() = default;

std::optional<Verdict> Prober::verdict(const Position& position, const Budget& budget) {
  const std::optional<Material> material = Material::of(position);
  if (material && material->pieces() <= Tables::mostPiecesOnTheSpot) provide(*material, budget);
  return set_->probe(position);
}

ProbeResult Prober::probe(const Position& position, const Budget& budget) {
  const std::optional<Material> material = Material::of(position);
  if (!material) return {.reason = whyUnreachable(position)};
  if (!provide(*material, budget)) return missing(*material);
  ProbeResult result;
  for (const Move move : position.legalMoves()) {
    const Position next = position.after(move);
    const Material left = Material::of(next).value();
    if (!provide(left, budget)) return missing(left);
    const std::optional<Verdict> after = set_->probe(next);
    if (!after) {
      // A result table recognises a loss only by probing the positions after each move, so the
      // table of a sub-endgame must be missing.
      for (const Material smaller : left.withSubEndgames()) {
        if (!provide(smaller, budget)) return missing(smaller);
      }
    }
    result.moves.push_back({move, beforeMove(after ? *after : set_->probe(next).value())});
  }
  std::ranges::stable_sort(result.moves, isBetter, &MoveVerdict::verdict);
  result.verdict = set_->probe(position);
  return result;
}

void Prober::prepare(const Position& position, const Budget& budget) {
  const std::optional<Material> material = Material::of(position);
  if (!material || !probe(position, budget).verdict) return;
  if (material->pieces() > Tables::mostPiecesOnTheSpot) return;
  for (const Material smaller : material->withSubEndgames()) provide(smaller, budget);
}

std::array<EndingStatistics, 2> Prober::statistics(Material material, const Budget& budget) {
  if (!provide(material, budget)) throw ResourceError(missing(material).reason);
  TableSet& set = *set_;
  if (const TableFile* table = set.find(material.stored())) {
    table->checkFrames();
    return {statisticsOf(*table, material, Side::red), statisticsOf(*table, material, Side::blue)};
  }
  const retrograde::ResultFile red(set.results().folder(), material.swapped());
  const retrograde::ResultFile blue(set.results().folder(), material);
  for (const retrograde::ResultFile* file : {&red, &blue}) {
    for (std::size_t block = 0; block < file->columns().size(); ++block) file->checkFrames(block);
  }
  return {statisticsOf(red, blue, material, Side::red),
          statisticsOf(blue, red, material, Side::blue)};
}

bool Prober::provide(Material material, const Budget& budget) {
  const Material stored = material.stored();
  if (set_->find(stored) != nullptr) return true;
  if (stored.pieces() <= Tables::mostPiecesOnTheSpot) {
    try {
      buildOnTheSpot(stored, budget);
    } catch (const ResourceError&) {
      // With too little memory for distances, results are better than no answer.
      if (!set_->hasResults(stored)) throw;
    }
  } else if (!set_->hasResults(stored) &&
             (hasTable(set_->folder(), stored) || set_->results().folder().hasTable(stored))) {
    set_->rescan();
  }
  ResultSet& results = set_->results();
  return set_->find(stored) != nullptr ||
         (results.find(stored) != nullptr && results.find(stored.swapped()) != nullptr);
}

void Prober::buildOnTheSpot(Material stored, const Budget& budget) {
  const std::scoped_lock lock(building_);
  set_->rescan();
  if (set_->find(stored) != nullptr) return;
  try {
    TableBuilder(set_->folder(), {stored}, budget).run();
    set_->rescan();
  } catch (const ResourceError&) {
    // If it was memory that ran short and not the folder, this throws again.
    std::string bytes = generateFile(stored, budget, "Building " + stored.name());
    set_->add(std::make_unique<TableFile>(sourceInMemory(std::move(bytes)), stored.name(), stored));
  }
}

ProbeResult Prober::missing(Material material) const {
  const std::string name = material.stored().name();
  std::string reason = fmt::format("{} has {} pieces and no table in {}", name, material.pieces(),
                                   printable(set_->folder().string()));
  if (material.pieces() > Tables::mostPiecesForResults) {
    reason += ", and one machine cannot build so large a table";
  } else {
    reason += fmt::format(
        ", and only endings of up to {} are built on the spot; if memory allows, make it with "
        "\"pounce snails tables build {}{}\"{}",
        Tables::mostPiecesOnTheSpot, name,
        material.pieces() > Tables::mostPiecesForDistances ? " --results-only" : "",
        set_->folder() == Tables::defaultFolder() ? "" : " and --dir");
  }
  return {.reason = reason, .missingEnding = name};
}

}  // namespace pounce::snails::tables
