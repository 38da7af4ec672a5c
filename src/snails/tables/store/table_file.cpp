#include "snails/tables/store/table_file.hpp"

#include <fmt/format.h>

namespace pounce::snails::tables {

TableFile::TableFile(const std::filesystem::path& folder, Material material)
    : TableFile(sourceInFile(tablePath(folder, material)), tablePath(folder, material), material) {}

TableFile::TableFile(ByteSource source, std::string name, Material material)
    : index_(material),
      layout_(material, index_.size()),
      reader_(std::move(source), std::move(name), material, layout_.size()) {}

void TableFile::unpack(std::uint64_t number, Chunk& chunk) const {
  if (!chunk.unpack(reader_.frame(number), index_, layout_, number)) {
    fail(fmt::format("chunk {} does not unpack", number));
  }
}

void TableFile::checkFrames() const {
  for (std::uint64_t number = 0; number < layout_.size(); ++number) reader_.frame(number);
}

std::optional<Position> TableFile::longestWin(Side toMove) const {
  const TableStats& stats = header().stats[toMove];
  if (stats.wins() == 0) return std::nullopt;
  const Side stored = material().isSymmetric() ? Side::red : toMove;
  const std::uint64_t slice = stats.longestWinAt / slotsPerSlice;
  const SnailSquares snails = SnailSquares::atSlot(stats.longestWinAt % slotsPerSlice);
  const auto placements = slice < index_.size() ? index_.placementsAt(slice) : std::nullopt;
  const auto position = placements ? positionAt(*placements, snails, stored) : std::nullopt;
  if (!position) fail("its longest win is not a position");
  return stored == toMove ? *position : withColoursSwapped(*position);
}

}  // namespace pounce::snails::tables
