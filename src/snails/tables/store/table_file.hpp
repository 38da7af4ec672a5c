#pragma once

#include <filesystem>
#include <optional>

#include "snails/tables/store/chunk.hpp"
#include "snails/tables/store/disk.hpp"
#include "snails/tables/store/format.hpp"

namespace pounce::snails::tables {

/// One ending's table, still packed. Any call throws `DamagedFileError` on meeting damage.
class TableFile {
 public:
  /// Opens the table of a stored ending. Throws `ResourceError` if the file cannot be read.
  TableFile(const std::filesystem::path& folder, Material material);
  /// `name` identifies the file in error messages.
  TableFile(ByteSource source, std::string name, Material material);

  const TableHeader& header() const { return reader_.header(); }
  Material material() const { return header().material; }
  std::uint64_t byteCount() const { return reader_.size(); }
  const SliceIndex& index() const { return index_; }
  const ChunkLayout& layout() const { return layout_; }

  void unpack(std::uint64_t number, Chunk& chunk) const;
  /// Checks every chunk's checksum, and unpacks none.
  void checkFrames() const;
  /// Nothing if that side to move never wins.
  std::optional<Position> longestWin(Side toMove) const;

  [[noreturn]] void fail(std::string_view cause) const { reader_.fail(cause); }

 private:
  SliceIndex index_;
  ChunkLayout layout_;
  FileReader reader_;
};

}  // namespace pounce::snails::tables
