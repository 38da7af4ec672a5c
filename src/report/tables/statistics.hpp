// What a whole table holds, and what became of building or verifying it.
#pragma once

#include <string>

#include "json/json.hpp"
#include "pounce/tables.hpp"

namespace pounce::report {

Json statisticsJson(const snails::EndingStatistics& statistics);
/// Both sides' counts, longest wins and distances, side by side.
std::string statisticsText(const snails::EndingStatistics& red,
                           const snails::EndingStatistics& blue);

std::string costText(const snails::BuildCost& cost, const std::filesystem::path& folder,
                     int processes);
Json finishedJson(const snails::FinishedTable& table);
std::string finishedText(const snails::FinishedTable& table);

Json verificationJson(const snails::VerifiedTable& table);
std::string verificationText(const snails::VerifiedTable& table);

}  // namespace pounce::report
