// Judging a whole class.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/judge.hpp"
#include "judge/run/submission.hpp"
#include "judge/teaching/download.hpp"

namespace pounce::judge {

struct Grade {
  std::string file;  ///< The entry's name within the download; empty if there is none.
  Report report;
  std::optional<Student> student{};
};

struct Grading {
  const Problem& problem;
  const Suite& suite;
  Limits limits;
  Purpose purpose = Purpose::grade;
  Confinement confinement = Confinement::on;
  const Language* fallback = nullptr;  ///< The language of files with unknown extensions.
};

/// Returns a grade for each student, and then for each other solution. An error in judging one of
/// them becomes its result, and does not stop the rest.
std::vector<Grade> grade(const Grading& grading, const Download& download, const Budget& budget);

}  // namespace pounce::judge
