// The maze benchmark. Each section prints its figures beside their targets, and throws if an answer
// is wrong.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pounce/budget.hpp"

namespace pounce::bench {

struct MazeBench {
  std::filesystem::path maps;
  std::filesystem::path starts;
  Budget budget;
  std::optional<int> side{};            ///< In place of a section's own sides.
  std::optional<std::uint64_t> seed{};  ///< Of the search; otherwise a fresh one.
  int seconds = 60;
  std::vector<std::string> requests{};  ///< In place of the earlier finds.
  std::vector<std::string> only{};      ///< Words that the name of a case must all have.
  bool withPlain = true;
  double plainSeconds = 0;  ///< For ost003d.map, once its section has run.

  bool wants(std::string_view name) const;
};

struct Measured {
  std::string output;
  double seconds = 0;
  std::uint64_t peakBytes = 0;
  double cpuSeconds = 0;  ///< Of the whole process.
};

double secondsFor(const std::function<void()>& work);

/// The same in processor time, with that of any programs that the work runs.
double cpuSecondsOnce(const std::function<void()>& work);

/// Work of under a fifth of a second counts by the median of three runs.
double cpuSecondsFor(const std::function<void()>& work);

/// Runs the work in a process of its own, so that its peak of memory is its own too.
Measured measureApart(const std::function<std::string()>& work);

void requireRight(bool right, std::string_view what);
void printTarget(std::string_view what, bool met);

void benchSmallGrids(MazeBench& bench);
void benchAgainstPlain(MazeBench& bench);
void benchListedStarts(MazeBench& bench);
void benchLargeMaps(MazeBench& bench);
void benchLines(MazeBench& bench);
void benchWholeTables(MazeBench& bench);
void benchShapes(MazeBench& bench);
void benchSearch(MazeBench& bench);
void benchFinds(MazeBench& bench);
void benchCity(MazeBench& bench);
void benchGraphs(MazeBench& bench);

/// What the plain solver needs for ost003d.map, measured once.
double plainSecondsOnMap(MazeBench& bench);

}  // namespace pounce::bench
