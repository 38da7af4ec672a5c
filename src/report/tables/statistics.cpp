#include "report/tables/statistics.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "pounce/notation.hpp"
#include "report/snails/rulings.hpp"

namespace pounce::report {
namespace {

using snails::EndingStatistics;
using MateCounts = std::vector<std::uint64_t>;

std::string checksumText(std::uint64_t checksum) { return fmt::format("{:016x}", checksum); }

std::string durationText(double seconds) {
  const auto whole = [](double count) { return std::max(1L, std::lround(count)); };
  if (seconds < 90) return counted(whole(seconds), "second");
  if (seconds < 90 * 60) return counted(whole(seconds / 60), "minute");
  return counted(whole(seconds / 3600), "hour");
}

std::string statisticsRow(std::string_view label, std::string_view red, std::string_view blue) {
  return fmt::format("{:<18}{:>20}{:>20}\n", label, red, blue);
}

std::string countsRow(std::string_view label, std::uint64_t red, std::uint64_t blue) {
  return statisticsRow(label, grouped(red), grouped(blue));
}

/// The rows for wins start at 1 ply, and those for losses at 0.
std::string distanceRows(const MateCounts& red, const MateCounts& blue, std::size_t firstPlies) {
  std::string rows;
  const std::size_t end = std::max(red.size(), blue.size());
  for (std::size_t plies = firstPlies; plies < end; plies += 2) {
    const auto count = [&](const MateCounts& mates) {
      return plies < mates.size() ? mates[plies] : 0;
    };
    if (count(red) + count(blue) == 0) continue;
    rows += countsRow(
        fmt::format("{} in {}", plies % 2 == 1 ? "Win" : "Loss", counted(plies, "ply", "plies")),
        count(red), count(blue));
  }
  return rows.empty() ? rows : '\n' + rows;
}

std::string longestWinLine(const EndingStatistics& statistics) {
  const std::string_view side = nameOf(statistics.toMove);
  if (!statistics.longestWin) return fmt::format("{} never wins.\n", side);
  return fmt::format("{}'s longest win takes {}: {}\n", side,
                     counted(statistics.longestWinPlies, "ply", "plies"),
                     statistics.longestWin->fen());
}

}  // namespace

Json statisticsJson(const EndingStatistics& statistics) {
  return {{"material", statistics.material},
          {"toMove", keyOf(statistics.toMove)},
          {"wins", statistics.wins},
          {"draws", statistics.draws},
          {"losses", statistics.losses},
          {"longestWinPlies", statistics.mates ? Json(statistics.longestWinPlies) : Json()},
          {"longestWinFen", statistics.longestWin ? Json(statistics.longestWin->fen()) : Json()},
          {"checksum", checksumText(statistics.checksum)},
          {"histogram", statistics.mates ? Json(*statistics.mates) : Json()}};
}

std::string statisticsText(const EndingStatistics& red, const EndingStatistics& blue) {
  std::string text = statisticsRow(red.material, "Red to move", "Blue to move") +
                     countsRow("Positions", red.wins + red.draws + red.losses,
                               blue.wins + blue.draws + blue.losses) +
                     countsRow("Wins", red.wins, blue.wins) +
                     countsRow("Draws", red.draws, blue.draws) +
                     countsRow("Losses", red.losses, blue.losses);
  if (red.mates && blue.mates) {
    text += distanceRows(*red.mates, *blue.mates, 1) + distanceRows(*red.mates, *blue.mates, 0) +
            '\n' + longestWinLine(red) + longestWinLine(blue);
  } else {
    text += "\nThis is a result table, which holds no distances.\n";
  }
  return text + fmt::format("Checksum: {}\n", checksumText(red.checksum));
}

std::string costText(const snails::BuildCost& cost, const std::filesystem::path& folder,
                     int processes) {
  return fmt::format(
      "Building {} in {}, with up to {} of memory{} and {} of disk{}.",
      counted(cost.tables, "table"), printable(folder.string()), sizeText(cost.memory),
      processes > 1 ? fmt::format(" in each of {} ranks", processes) : "", sizeText(cost.disk),
      cost.seconds > 0 ? ", in roughly " + durationText(cost.seconds) : "");
}

Json finishedJson(const snails::FinishedTable& table) {
  return {{"material", table.material},
          {"built", table.built},
          {"positions", table.positions},
          {"bytes", table.bytes},
          {"seconds", table.seconds}};
}

std::string finishedText(const snails::FinishedTable& table) {
  return fmt::format(
      "{:<11} {:>15} positions {:>11}  {}", table.material, grouped(table.positions),
      sizeText(table.bytes),
      table.built ? fmt::format("built in {:.2f} s", table.seconds) : "already built");
}

Json verificationJson(const snails::VerifiedTable& table) {
  Json json = {{"material", table.material}, {"ok", table.damage.empty()}};
  if (table.damage.empty()) {
    json["checked"] = table.checked;
  } else {
    json["error"] = table.damage;
  }
  if (table.resultsOnly) json["resultsOnly"] = true;
  return json;
}

std::string verificationText(const snails::VerifiedTable& table) {
  const std::string& name = table.material;
  if (!table.damage.empty()) return fmt::format("{:<11} FAILED: {}", name, table.damage);
  return fmt::format("{:<11} ok: all checksums, and {} against their moves{}", name,
                     counted(table.checked, table.resultsOnly ? "result" : "value"),
                     table.resultsOnly ? ", which cannot show that each win ends" : "");
}

}  // namespace pounce::report
