// The names that Moodle and Canvas give to what a student has handed in.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pounce::judge {

struct Student {
  std::string name;  ///< Empty where Canvas grades anonymously.
  std::string id;    ///< Empty for Moodle's default group.
};

struct UploadName {
  Student student;
  std::string ownName{};  ///< The student's own name for the file. Empty for a Moodle folder.
  bool isMoodle = false;
  /// Canvas numbers all uploads in order, and also the copies of one name. Both are 0 for Moodle.
  std::uint64_t number = 0;
  std::uint64_t copy = 0;
};

/// Reads the name of one file or folder, which has one of these forms:
///
///   Moodle   Ann Lee_12_assignsubmission_file            perhaps followed by "_" or "_maze.py"
///   Canvas   leeann_12_3456_maze-1.py                    with "_LATE" after the name if late
///            anon_x7Qb2_3456_maze.py                     with "LATE_" before it if late
///            leeann_12_text.html, leeann_12_link.html
std::optional<UploadName> readUploadName(std::string_view name);

}  // namespace pounce::judge
