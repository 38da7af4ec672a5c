#include "snails/tables/generate/build.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>

#include "base/resources.hpp"
#include "snails/retrograde/builder.hpp"
#include "snails/tables/generate/generator.hpp"
#include "snails/tables/store/table_file.hpp"

namespace pounce::snails::tables {
namespace {

constexpr std::size_t chunksPerTask = 8;

/// No table of up to six pieces takes more than this for a slot of its index.
constexpr std::uint64_t mostBitsPerSlot = 2;

std::uint64_t diskFor(Material material) {
  constexpr std::uint64_t fileSystemBlock = 4096;
  const std::uint64_t slices = SliceIndex(material).size() * material.storedSides().size();
  return slices * slotsPerSlice * mostBitsPerSlot / 8 + fileSystemBlock;
}

std::string chunkContent(const GeneratedTable& table, const ChunkLayout& layout,
                         std::uint64_t chunk) {
  std::array<Value, slicesPerChunk * slotsPerSlice> values;
  Value* end = values.data();
  for (std::uint64_t slice = layout.firstSlice(chunk); slice < layout.endSlice(chunk); ++slice) {
    end = table.copySlice(slice, layout.toMove(chunk), end);
  }
  return contentOf({values.data(), end});
}

std::string packTable(const GeneratedTable& table, const ThreadPool& pool,
                      const std::string& stage) {
  TableHeader header{.material = table.graph.material(), .stats = table.stats};
  const ChunkLayout layout(header.material, table.graph.index().size());
  std::vector<std::string> frames(layout.size());
  std::atomic<std::uint64_t> checksum = 0;
  pool.forEachRange(
      layout.size(), chunksPerTask,
      [&](std::uint64_t begin, std::uint64_t end) {
        for (std::uint64_t chunk = begin; chunk < end; ++chunk) {
          const std::string content = chunkContent(table, layout, chunk);
          checksum += chunkChecksum(content, header.material, chunk);
          frames[chunk] = compress(content);
        }
      },
      stage);
  header.checksum = checksum;
  return assembleFile(header, frames);
}

}  // namespace

TableBuilder::TableBuilder(std::filesystem::path folder, const std::vector<Material>& endings,
                           Budget budget)
    : folder_(std::move(folder)), budget_(std::move(budget)), endings_(withDependencies(endings)) {
  Material largest;
  for (const Material material : endings_) {
    if (hasTable(folder_, material)) continue;
    ++cost_.tables;
    cost_.disk += diskFor(material);
    if (const std::uint64_t memory = memoryToGenerate(material); memory > cost_.memory) {
      cost_.memory = memory;
      largest = material;
    }
  }
  if (cost_.tables == 0) return;
  requireMemory(budget_, cost_.memory, "building " + largest.name());
  prepareFolder(folder_, cost_.disk, "the tables");
}

void TableBuilder::run(const std::function<void(const FinishedTable&)>& onTable) const {
  for (std::size_t i = 0; i < endings_.size(); ++i) {
    const Material material = endings_[i];
    const auto start = std::chrono::steady_clock::now();
    const bool built = buildIfMissing(
        material, fmt::format("Building {} ({} of {})", material.name(), i + 1, endings_.size()));
    const TableFile table(folder_, material);
    table.checkFrames();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    if (onTable) {
      onTable({material.name(), built, table.header().foldedPositions(), table.byteCount(),
               taken.count()});
    }
  }
}

bool TableBuilder::buildIfMissing(Material material, const std::string& label) const {
  return writeIfMissing(
      tablePath(folder_, material), budget_, retrograde::Team::alone(),
      [&](Draft* draft) { draft->append(generateFile(material, budget_, label)); });
}

std::string generateFile(Material material, const Budget& budget, const std::string& label) {
  requireMemory(budget, memoryToGenerate(material), "building " + material.name());
  const ThreadPool pool(budget);
  return packTable(generate(material, pool, label), pool, label + ": packing");
}

}  // namespace pounce::snails::tables
