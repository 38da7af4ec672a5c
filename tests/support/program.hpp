// Runs the built program as a user would.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace pounce::testing {

struct Finished {
  int code = 0;  ///< 128 and the signal's number, if one ended it.
  std::string out;
  std::string err;
  long peakKilobytes = 0;
};

std::ostream& operator<<(std::ostream& stream, const Finished& run);

std::string programPath();

Finished runPounce(const std::vector<std::string>& arguments, const std::string& input = "");

/// Runs a line of bash in which `pounce` is the built program, for pipes and redirections.
Finished runShell(const std::string& script, const std::string& input = "");

}  // namespace pounce::testing
