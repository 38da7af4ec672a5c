#include "snails/tables/prober.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/tables/generate/build.hpp"
#include "snails/tables/store/table_set.hpp"

namespace pounce::snails::tables {

Prober::Prober(const std::filesystem::path& folder) : set_(std::make_unique<TableSet>(folder)) {}
Prober::~Prober() = default;

std::optional<Verdict> Prober::verdict(const Position& position, const Budget& budget) {
  const std::optional<Material> material = Material::of(position);
  if (material && material->pieces() <= mostPiecesOnTheSpot) provide(*material, budget);
  return set_->probe(position);
}

ProbeResult Prober::probe(const Position& position, const Budget& budget) {
  const std::optional<Material> material = Material::of(position);
  if (!material) return {.reason = whyUnreachable(position)};
  if (!provide(*material, budget)) return {.reason = whyMissing(*material)};
  ProbeResult result;
  for (const Move move : position.legalMoves()) {
    const Position next = position.after(move);
    const Material left = Material::of(next).value();
    if (!provide(left, budget)) return {.reason = whyMissing(left)};
    const std::optional<Verdict> after = set_->probe(next);
    if (!after) {
      // A result table tells a loss only by the positions after it, so one of their tables is gone.
      for (const Material smaller : left.withSubEndgames()) {
        if (!provide(smaller, budget)) return {.reason = whyMissing(smaller)};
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
  if (material->pieces() > mostPiecesOnTheSpot) return;
  for (const Material smaller : material->withSubEndgames()) provide(smaller, budget);
}

std::array<EndingStats, 2> Prober::statistics(Material material, const Budget& budget) {
  if (!provide(material, budget)) throw ResourceError(whyMissing(material));
  TableSet& set = *set_;
  if (const TableFile* table = set.find(material.stored())) {
    table->checkFrames();
    return {{{*table, material, Side::red}, {*table, material, Side::blue}}};
  }
  const ResultFile red(set.folder(), material.swapped());
  const ResultFile blue(set.folder(), material);
  for (const ResultFile* file : {&red, &blue}) {
    for (std::size_t slab = 0; slab < file->columns().size(); ++slab) file->checkFrames(slab);
  }
  return {{{red, blue, material, Side::red}, {blue, red, material, Side::blue}}};
}

bool Prober::provide(Material material, const Budget& budget) {
  const Material stored = material.stored();
  if (set_->find(stored) != nullptr) return true;
  if (stored.pieces() <= mostPiecesOnTheSpot) {
    try {
      buildOnTheSpot(stored, budget);
    } catch (const ResourceError&) {
      // With too little memory for distances, results are better than no answer.
      if (!set_->hasResults(stored)) throw;
    }
  } else if (!set_->hasResults(stored) &&
             (hasTable(set_->folder(), stored) || hasResultTable(set_->folder(), stored))) {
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

std::string Prober::whyMissing(Material material) const {
  const std::string name = material.stored().name();
  const std::string lack = fmt::format("{} has {} pieces and no table in {}", name,
                                       material.pieces(), printable(set_->folder().string()));
  if (material.pieces() > mostPiecesForResults) {
    return lack + ", and one machine cannot build so large a table";
  }
  return fmt::format(
      "{}, and only endings of up to {} are built on the spot; if memory allows, make it with "
      "\"pounce snails tables build {}{}\"{}",
      lack, mostPiecesOnTheSpot, name,
      material.pieces() > mostPiecesForDistances ? " --results-only" : "",
      set_->folder() == Tables::defaultFolder() ? "" : " and --dir");
}

}  // namespace pounce::snails::tables
