// cut-proof PROOF OUT: checks a proof, writes its pieces to the folder OUT, and prints their table
// of contents (`Contents`) as JSON.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "base/files.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "snails/proof/manifest.hpp"
#include "snails/proof/phase_file.hpp"
#include "wasm/pieces/format.hpp"

namespace pounce::wasm {
namespace {

namespace fs = std::filesystem;
using snails::proof::Manifest;
using snails::proof::PhaseFile;

/// Free static hosts allow a site 20,000 files, and the page has some of its own.
constexpr std::size_t mostFiles = 19'500;
/// For a smaller piece, the HTTP request costs more than the bytes.
constexpr std::size_t leastPieceLimit = 16 << 10;

/// A phase file, with its chunks in the order of the pieces.
struct OpenPhase {
  OpenPhase(const fs::path& folder, snails::Material material)
      : name(material.name()), file(snails::proof::phasePath(folder, material), material) {
    const PhaseIndex index{file.rows()};
    const std::size_t perRow = snails::proof::ColumnOrder(material.blue).chunks();
    storedAs.resize(file.chunkCount());
    sizes.resize(file.chunkCount());
    for (std::size_t stored = 0; stored < file.chunkCount(); ++stored) {
      const std::size_t chunk = index.chunkOf(stored / perRow, stored % perRow);
      storedAs[chunk] = stored;
      sizes[chunk] = file.frame(stored).size();
    }
  }

  /// The first chunk of each piece. Only a piece of one chunk may pass the limit.
  std::vector<std::size_t> cutsFor(std::size_t limit) const {
    std::vector<std::size_t> cuts;
    std::size_t filled = 0;
    for (std::size_t chunk = 0; chunk < sizes.size(); ++chunk) {
      filled += sizes[chunk];
      if (chunk > 0 && filled <= limit) continue;
      cuts.push_back(chunk);
      filled = sizes[chunk];
    }
    return cuts;
  }

  std::string name;
  PhaseFile file;
  std::vector<std::size_t> storedAs;  ///< Each chunk's number in the file.
  std::vector<std::size_t> sizes;
};

/// A move fetches whole pieces, so they are as small as the number of files allows.
std::size_t pieceLimitFor(const std::vector<OpenPhase>& phases) {
  for (std::size_t limit = leastPieceLimit;; limit += limit / 64) {
    std::size_t files = phases.size();
    for (const OpenPhase& phase : phases) files += phase.cutsFor(limit).size();
    if (files <= mostFiles) return limit;
  }
}

PieceId writePiece(const fs::path& folder, std::string_view bytes) {
  const PieceId id = PieceId::of(bytes);
  const fs::path path = folder / id.path();
  fs::create_directories(path.parent_path());
  SharedFile(path).writeAt(0, std::as_bytes(std::span(bytes)));
  return id;
}

/// Returns the id of the index.
PieceId writePieces(const fs::path& folder, const OpenPhase& phase, std::size_t limit) {
  PhaseIndex index{phase.file.rows()};
  std::vector<std::size_t> cuts = phase.cutsFor(limit);
  cuts.push_back(phase.sizes.size());
  for (std::size_t piece = 0; piece + 1 < cuts.size(); ++piece) {
    std::string frames;
    for (std::size_t chunk = cuts[piece]; chunk < cuts[piece + 1]; ++chunk) {
      // Unpacking verifies the chunk, so that a damaged one cannot end up in a piece with a valid
      // checksum.
      phase.file.unpack(phase.storedAs[chunk]);
      frames += phase.file.frame(phase.storedAs[chunk]);
    }
    index.pieces.push_back({cuts[piece], writePiece(folder, frames)});
  }
  return writePiece(folder, index.pack());
}

Contents cutProof(const fs::path& proof, const fs::path& folder) {
  snails::Proof(proof).checkFiles();
  const Manifest manifest = Manifest::read(proof);
  std::vector<OpenPhase> phases;
  phases.reserve(manifest.phases.size());
  for (const Manifest::Entry& entry : manifest.phases) phases.emplace_back(proof, entry.material);
  const std::size_t limit = pieceLimitFor(phases);
  Contents contents{manifest.checksum(), manifest.start};
  for (const OpenPhase& phase : phases) {
    if (!phase.sizes.empty()) contents.indexes[phase.name] = writePieces(folder, phase, limit);
  }
  if (manifest.start != snails::Position::start()) {
    fmt::print(stderr, "pounce: this proof is of {}, so a new game does not offer \"perfect\"\n",
               manifest.start.fen());
  }
  return contents;
}

}  // namespace
}  // namespace pounce::wasm

int main(int count, char** words) try {
  if (count != 3) throw pounce::InputError("usage: cut-proof PROOF OUT");
  std::puts(pounce::wasm::cutProof(words[1], words[2]).json().c_str());
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "pounce: %s\n", error.what());
  return 3;
}
