#include "snails/proof/phase_writer.hpp"

#include <algorithm>

#include "base/resources.hpp"
#include "snails/retrograde/legality.hpp"

namespace pounce::snails::proof {
namespace {

using retrograde::bytesOf;
using retrograde::checksumOf;
using retrograde::chunkRows;
using retrograde::lineWords;

/// This level makes the files a tenth smaller than zstd's default does, which keeps the start's
/// proof under 1 GB. Level 9 would save under 2% more, and make the whole build a tenth slower.
constexpr int compressionLevel = 7;

/// The bits of illegal positions mean nothing in a file, so they are chosen to make a word repeat
/// an earlier one where possible, which compresses better. The checksums depend on these choices.
void chooseIllegalBits(const Placement& defender, const ColumnOrder& columns,
                       std::span<Bitboard> words) {
  const std::size_t stride = columns.rabbits.size();
  std::size_t column = 0;
  Bitboard previous = 0;
  for (const Bitboard cats : columns.cats.cells) {
    for (const Bitboard rabbits : columns.rabbits.cells) {
      if ((words[column] | previous) != 0) {
        const Bitboard legal = retrograde::legalForAttacker(defender, cats, rabbits);
        const Bitboard safe = words[column] & legal;
        const Bitboard above = stride > 1 && column >= stride ? words[column - stride] : 0;
        Bitboard word = safe == 0 ? 0 : safe | (wholeBoard & ~legal);
        if (safe == legal) word = wholeBoard;
        if ((above & legal) == safe) word = above;
        if ((previous & legal) != safe) previous = word;
      }
      words[column++] = previous;
    }
  }
}

/// The solver groups its words by the attacker's placement, and the proof by the defender's. To
/// regroup them, this loads the same chunk of every block, which gives all the words of that
/// chunk's rows.
class Transposer {
 public:
  explicit Transposer(const retrograde::ResultFile& solved)
      : solved_(solved),
        rowWords_(solved.columns().size() * lineWords),
        words_(std::min(chunkRows, solved.rows().size()) * rowWords_) {
    const ColumnOrder order(solved.material().blue);
    for (const Bitboard cats : order.cats.cells) {
      for (const Bitboard rabbits : order.rabbits.cells) {
        // Pieces that share a cell are illegal, so any word will do for them.
        const auto [block, symmetry] = solved.columns().locate(cats, rabbits);
        sources_.push_back(block * lineWords + symmetry.inverse().steps);
      }
    }
  }

  void load(std::size_t chunk, const ThreadPool& pool) {
    const std::size_t rows = std::min(chunkRows, solved_.rows().size() - chunk * chunkRows);
    pool.forEachRange(solved_.columns().size(), 32, [&](std::size_t block, std::size_t end) {
      for (std::array<Bitboard, retrograde::chunkWords> lines; block < end; ++block) {
        solved_.unpack(block, chunk, lines.data());
        for (std::size_t row = 0; row < rows; ++row) {
          Bitboard* line = &words_[row * rowWords_ + block * lineWords];
#pragma GCC unroll 8
          for (const Symmetry lane : allSymmetries) {
            line[lane.steps] = lane(lines[row * lineWords + lane.steps]);
          }
        }
      }
    });
  }

  /// The row must be one of the loaded chunk's.
  void copy(std::size_t row, std::span<Bitboard> words) const {
    const Bitboard* lines = &words_[row % chunkRows * rowWords_];
    std::ranges::transform(sources_, words.begin(), [&](std::uint32_t at) { return lines[at]; });
  }

 private:
  const retrograde::ResultFile& solved_;
  std::size_t rowWords_;
  ZeroedArray<Bitboard> words_;
  /// For each column of the proof, its word's index in a loaded row.
  std::vector<std::uint32_t> sources_;
};

}  // namespace

PhaseWriter::PhaseWriter(Draft& draft, Material material, std::vector<Placement> rows,
                         std::uint64_t fingerprint)
    : draft_(draft),
      columns_(material.blue),
      rows_(std::move(rows)),
      head_(phaseFileKind.opening()) {
  head_.insert(head_.end(), {static_cast<std::uint64_t>(material.id()), fingerprint, rows_.size()});
  for (const Placement& row : rows_) {
    head_.insert(head_.end(), {row.snail.bit(), row.rabbits, row.cats});
  }
  draft_.append(bytesOf(head_));
  offset_ = bytesOf(head_).size();
}

void PhaseWriter::append(std::size_t end, const Fill& fill, const ThreadPool& pool) {
  const std::size_t perRow = columns_.chunks();
  std::vector<std::string> frames((end - written_) * perRow);
  checksums_.resize(end * perRow);
  std::vector<std::vector<Bitboard>> buffers(pool.size());
  pool.forEachRange(end - written_, 1, [&](std::size_t i, std::size_t) {
    std::vector<Bitboard>& words = buffers[pool.threadIndex()];
    words.resize(columns_.size());
    fill(written_ + i, words);
    chooseIllegalBits(rows_[written_ + i], columns_, words);
    for (std::size_t chunk = 0; chunk < perRow; ++chunk) {
      const std::string_view content =
          bytesOf({&words[chunk * mostChunkWords], columns_.wordsIn(chunk)});
      frames[i * perRow + chunk] = retrograde::compress(content, compressionLevel);
      checksums_[(written_ + i) * perRow + chunk] = checksumOf(content);
    }
  });
  for (const std::string& frame : frames) {
    draft_.append(frame);
    ends_.push_back(offset_ += frame.size());
  }
  written_ = end;
}

void PhaseWriter::publish() {
  head_.insert(head_.end(), checksums_.begin(), checksums_.end());
  ends_.insert(ends_.end(), checksums_.begin(), checksums_.end());
  ends_.push_back(checksumOf(bytesOf(head_)));
  draft_.publish(bytesOf(ends_));
}

void writePhase(Draft& draft, const retrograde::ResultFile& solved, std::uint64_t fingerprint,
                const ThreadPool& pool) {
  const retrograde::Rows& listed = solved.rows();
  std::vector<Placement> rows(listed.size());
  for (std::size_t row = 0; row < listed.size(); ++row) rows[row] = listed.placementAt(row);
  Transposer transposer(solved);
  const PhaseWriter::Fill fill = [&](std::size_t row, std::span<Bitboard> words) {
    transposer.copy(row, words);
  };
  PhaseWriter writer(draft, solved.material(), rows, fingerprint);
  const std::string stage = solved.material().name() + ": writing the proof";
  for (std::size_t first = 0; first < listed.size(); first += chunkRows) {
    checkpoint(pool.budget(), {stage, first, listed.size()});
    transposer.load(first / chunkRows, pool);
    writer.append(std::min(first + chunkRows, listed.size()), fill, pool);
  }
  writer.publish();
}

std::uint64_t bytesToWrite(Material material, std::size_t rows, int threads) {
  // The compressed frames take less than a quarter of the memory of the rows that they hold.
  const std::uint64_t rowsHeld = std::min(rows, chunkRows) * 5 / 4 + threads + 1;
  return rowsHeld * ColumnOrder(material.blue).size() * sizeof(Bitboard);
}

}  // namespace pounce::snails::proof
