#pragma once

#include <algorithm>
#include <filesystem>
#include <set>
#include <string>

#include "base/random.hpp"
#include "snails/tables/generate/build.hpp"
#include "snails/tables/index/slice.hpp"
#include "support/files.hpp"

namespace pounce::snails::tables {

#ifdef POUNCE_SANITIZED
inline constexpr int piecesUnderTest = 4;
inline constexpr const char* endingUnderTest = "SCRvS";
#else
inline constexpr int piecesUnderTest = 5;
inline constexpr const char* endingUnderTest = "SCRvSC";
#endif

/// Every table of up to `piecesUnderTest` pieces, built once. Tests must not change it.
inline const std::filesystem::path& builtFolder() {
  static const testing::ScratchFolder folder;
  static const bool built =
      (TableBuilder(folder.path(), endingsUpTo(piecesUnderTest), {}).run(), true);
  static_cast<void>(built);
  return folder.path();
}

inline void buildEnding(const std::filesystem::path& folder, const std::string& name,
                        const Budget& budget = {}) {
  TableBuilder(folder, {Material::parse(name)}, budget).run();
}

inline std::set<std::string> fileNamesIn(const std::filesystem::path& folder) {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    names.insert(entry.path().filename());
  }
  return names;
}

/// The same as result tables.
inline const std::filesystem::path& builtResultFolder() {
  static const testing::ScratchFolder folder;
  static const bool built =
      (buildTables(endingNames(piecesUnderTest), {.folder = folder.path(), .resultsOnly = true}),
       true);
  static_cast<void>(built);
  return folder.path();
}

/// Whether the folder has files, and each is the same as its namesake in `builtResultFolder`.
inline bool holdsTheBuiltResults(const std::filesystem::path& folder) {
  const std::set<std::string> names = fileNamesIn(folder);
  return !names.empty() && std::ranges::all_of(names, [&](const std::string& name) {
    return testing::readFile(folder / name) == testing::readFile(builtResultFolder() / name);
  });
}

inline Position randomPosition(Material material, Random& random) {
  while (true) {
    Setup setup{.toMove = random.pick(bothSides)};
    const auto place = [&](Piece piece, int count, Bitboard cells) {
      while (count > 0) {
        const Square square = cellNumbered(random.below(cellCount));
        if (!contains(cells & ~(setup.red | setup.blue), square)) continue;
        setup.place(piece, square);
        --count;
      }
    };
    for (const Side side : bothSides) {
      place({side, Kind::snail}, 1, wholeBoard);
      place({side, Kind::cat}, material.pieceCounts(side).cats, wholeBoard);
      place({side, Kind::rabbit}, material.pieceCounts(side).rabbits, rabbitCells);
    }
    if (const std::optional<Position> position = Position::tryFromSetup(setup)) return *position;
  }
}

}  // namespace pounce::snails::tables
