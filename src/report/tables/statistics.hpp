// What a whole table holds, and what became of building or verifying it.
#pragma once

#include <string>

#include "json/json.hpp"
#include "pounce/tables.hpp"
#include "snails/tables/store/ending_stats.hpp"

namespace pounce::report {

Json statisticsJson(const snails::tables::EndingStats& statistics);
/// Both sides' counts, longest wins and distances, side by side.
std::string statisticsText(const snails::tables::EndingStats& red,
                           const snails::tables::EndingStats& blue);

std::string costText(const snails::BuildCost& cost, const std::filesystem::path& folder,
                     int processes);
Json finishedJson(const snails::FinishedTable& table);
std::string finishedText(const snails::FinishedTable& table);

struct Verification {
  snails::Material material;
  bool resultsOnly = false;
  std::uint64_t checked = 0;
  std::string damage{};  ///< Empty if the table passed, with so many values checked.
};
Json verificationJson(const Verification& table);
std::string verificationText(const Verification& table);

}  // namespace pounce::report
