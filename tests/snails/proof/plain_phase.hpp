#pragma once

#include "snails/proof/phase_writer.hpp"
#include "snails/retrograde/legality.hpp"

namespace pounce::snails::proof {

/// A phase of a proof in one array, for tests to look at and to forge.
struct PlainPhase {
  PlainPhase(Material armies, std::vector<Placement> placements)
      : material(armies),
        rows(std::move(placements)),
        columns(armies.blue),
        words(rows.size() * columns.size()) {}

  /// With only the bits of legal positions.
  static PlainPhase read(const std::filesystem::path& folder, Material material) {
    const PhaseFile file(phasePath(folder, material), material);
    PlainPhase phase(material, file.rows());
    auto word = phase.words.begin();
    for (std::size_t chunk = 0; chunk < file.chunkCount(); ++chunk) {
      word = std::ranges::copy(file.unpack(chunk), word).out;
    }
    word = phase.words.begin();
    for (const Placement& row : phase.rows) {
      for (const Bitboard cats : phase.columns.cats.cells) {
        for (const Bitboard rabbits : phase.columns.rabbits.cells) {
          *word++ &= retrograde::legalForAttacker(row, cats, rabbits);
        }
      }
    }
    return phase;
  }

  /// Returns the file's checksum.
  std::uint64_t write(const std::filesystem::path& folder) const {
    const Budget budget{.threads = 1};
    Draft draft(phasePath(folder, material));
    PhaseWriter writer(draft, material, rows, 0);
    const auto fill = [&](std::size_t row, std::span<Bitboard> out) {
      std::copy_n(&words[row * out.size()], out.size(), out.begin());
    };
    writer.append(rows.size(), fill, ThreadPool(budget));
    writer.publish();
    return PhaseFile(phasePath(folder, material), material).checksum();
  }

  Bitboard& word(std::size_t row, Bitboard cats, Bitboard rabbits) {
    return words[row * columns.size() + columns.numberOf({{}, rabbits, cats})];
  }
  /// The legal positions of that word that are not covered.
  Bitboard lost(std::size_t row, Bitboard cats, Bitboard rabbits) {
    return retrograde::legalForAttacker(rows[row], cats, rabbits) & ~word(row, cats, rabbits);
  }

  Material material;
  std::vector<Placement> rows;
  ColumnOrder columns;
  std::vector<Bitboard> words;
};

}  // namespace pounce::snails::proof
