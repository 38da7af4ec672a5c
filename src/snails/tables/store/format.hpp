// The bytes of a table file: a header, a directory of chunks, and the chunks.
// docs/internals/table-format.md is the specification.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "snails/retrograde/chunks.hpp"
#include "snails/tables/index/table_stats.hpp"
#include "snails/tables/store/disk.hpp"

namespace pounce::snails::tables {

struct TableHeader {
  Material material;
  /// The sum of `chunkChecksum` over the unpacked chunks. Unlike the file's bytes, it does not
  /// depend on the version of zstd.
  std::uint64_t checksum = 0;
  /// By the side to move. With symmetric material, Blue's is a copy of Red's.
  BySide<TableStats> stats;

  /// Legal positions after symmetry: an eighth of those with the stored sides to move.
  std::uint64_t foldedPositions() const {
    return (stats.red.legal + (material.isSymmetric() ? 0 : stats.blue.legal)) / Symmetry::count;
  }
};

/// The checksum is seeded with the ending and the chunk's number, so it also detects a chunk that
/// is in the wrong place.
std::uint64_t chunkChecksum(std::string_view bytes, Material material, std::uint64_t chunk);

std::string assembleFile(const TableHeader& header, const std::vector<std::string>& frames);

/// Keeps a file's header and directory, and reads each frame when it is asked for. Everything that
/// it returns has passed a checksum, even if the file changes meanwhile; otherwise it throws
/// `DamagedFileError`.
class FileReader {
 public:
  /// `name` identifies the file in error messages.
  FileReader(ByteSource source, std::string name, Material material, std::uint64_t chunks);

  const TableHeader& header() const { return header_; }
  std::uint64_t size() const { return file_.size(); }
  std::string frame(std::uint64_t chunk) const;

  /// Throws `DamagedFileError` for damage that the caller has found.
  [[noreturn]] void fail(std::string_view cause) const { file_.fail(cause); }

 private:
  std::uint64_t word(std::uint64_t index) const;
  void loadHeader();
  TableStats readStats(std::uint64_t& next) const;

  retrograde::ChunkReader file_;
  std::vector<std::uint64_t> words_;
  TableHeader header_;
};

}  // namespace pounce::snails::tables
