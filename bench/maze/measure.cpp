#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <ctime>
#include <stdexcept>

#include "maze/bench.hpp"
#include "support/files.hpp"

namespace pounce::bench {
namespace {

double cpuSecondsIn(const rusage& usage) {
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

double cpuSecondsSoFar() {
  rusage children{};
  getrusage(RUSAGE_CHILDREN, &children);
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC + cpuSecondsIn(children);
}

}  // namespace

double secondsFor(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double cpuSecondsOnce(const std::function<void()>& work) {
  constexpr double tick = 1.0 / CLOCKS_PER_SEC;  // Ratios must not divide by 0.
  const double start = cpuSecondsSoFar();
  work();
  return std::max(cpuSecondsSoFar() - start, tick);
}

double cpuSecondsFor(const std::function<void()>& work) {
  std::vector<double> times;
  while (times.empty() || (times.size() < 3 && times.front() < 0.2)) {
    times.push_back(cpuSecondsOnce(work));
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

bool MazeBench::wants(std::string_view name) const {
  return std::all_of(only.begin(), only.end(), [&](const std::string& word) {
    return name.find(word) != std::string_view::npos;
  });
}

Measured measureApart(const std::function<std::string()>& work) {
  const testing::ScratchFolder folder;
  Measured measured;
  std::fflush(stdout);
  const pid_t child = fork();
  if (child == 0) {
    int code = 0;
    try {
      measured.seconds = secondsFor([&] { measured.output = work(); });
      testing::writeFile(folder / "result",
                         fmt::format("{} {}", measured.seconds, measured.output));
    } catch (const std::exception& error) {
      fmt::print(stderr, "{}\n", error.what());
      code = 1;
    }
    std::fflush(stdout);
    _exit(code);
  }
  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0) {
    throw std::runtime_error("a measurement failed");
  }
  const std::string result = testing::readFile(folder / "result");
  return {result.substr(result.find(' ') + 1), std::stod(result),
          static_cast<std::uint64_t>(usage.ru_maxrss) << 10, cpuSecondsIn(usage)};
}

void requireRight(bool right, std::string_view what) {
  if (!right) throw std::runtime_error(fmt::format("wrong answer: {}", what));
}

void printTarget(std::string_view what, bool met) {
  fmt::print("  {}: {}\n", met ? "met" : "MISSED", what);
}

}  // namespace pounce::bench
