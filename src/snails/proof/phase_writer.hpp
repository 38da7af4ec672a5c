// Writes the file of one phase. docs/internals/proof-format.md is the specification.
#pragma once

#include "snails/proof/phase_file.hpp"
#include "snails/retrograde/store/result_file.hpp"

namespace pounce::snails::proof {

class PhaseWriter {
 public:
  /// Sets a row's words, by column. The bits of illegal positions may be anything.
  using Fill = std::function<void(std::size_t row, std::span<Bitboard> words)>;

  /// The rows must be in order. The draft must outlive this.
  PhaseWriter(Draft& draft, Material material, std::vector<Placement> rows,
              std::uint64_t fingerprint);

  /// Writes the rows that are not written yet, up to but not including row `end`.
  void append(std::size_t end, const Fill& fill, const ThreadPool& pool);
  /// Finishes the file. Call it after the last row has been appended.
  void publish();

 private:
  Draft& draft_;
  ColumnOrder columns_;
  std::vector<Placement> rows_;
  std::size_t written_ = 0;
  std::uint64_t offset_ = 0;
  std::vector<std::uint64_t> head_;  ///< The header and the rows.
  std::vector<std::uint64_t> ends_;
  std::vector<std::uint64_t> checksums_;
};

/// Writes the positions that the solver found safe as a phase of the proof, and publishes the file.
void writePhase(Draft& draft, const retrograde::ResultFile& solved, std::uint64_t fingerprint,
                const ThreadPool& pool);
/// The memory that `writePhase` needs for a phase with this many rows.
std::uint64_t bytesToWrite(Material material, std::size_t rows, int threads);

}  // namespace pounce::snails::proof
