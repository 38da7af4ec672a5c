#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <vector>

#include "base/resources.hpp"
#include "base/text.hpp"
#include "maze/bench.hpp"

namespace pounce::bench {
namespace {

struct Section {
  std::string_view name;
  std::string_view title;
  void (*run)(MazeBench&);
  bool needsMaps = true;
};

constexpr std::array sections{
    Section{"small", "40,000 random 8x8 grids through the program", benchSmallGrids, false},
    Section{"plain", "ost003d.map against the plain solver", benchAgainstPlain},
    Section{"listed", "the listed starts on maps below 512x512", benchListedStarts},
    Section{"large", "starts on maps of 512x512 and 1024x1024", benchLargeMaps},
    Section{"lines", "lines of perfect play at 256x256", benchLines},
    Section{"tables", "whole tables: their growth, and an audit", benchWholeTables},
    Section{"city", "lines and play on Berlin_0_1024.map", benchCity},
    Section{"search", "a search for the worst requests beside the plain solver", benchSearch,
            false},
    Section{"finds", "the worst that earlier searches found", benchFinds, false},
    Section{"shapes", "drawn shapes too large for the plain solver", benchShapes, false},
    Section{"graphs", "graphs of 20,000 nodes against the plain solver", benchGraphs, false},
};

int printUsage() {
  fmt::print(stderr,
             "usage: maze_bench [--maps DIR] [--starts FILE] [--threads N] [--side N]\n"
             "                  [--only WORD]... [--no-plain] [--seed N] [--seconds N]\n"
             "                  [--request TEXT]... [SECTION...]\n");
  for (const Section& section : sections) {
    fmt::print(stderr, "  {:8}{}\n", section.name, section.title);
  }
  fmt::print(stderr, "The starts are DIR/../cases/maps.jsonl unless given.\n");
  return 2;
}

int runSections(const std::vector<std::string>& words) {
  MazeBench bench;
  std::vector<Section> chosen;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const auto* named = std::find_if(sections.begin(), sections.end(),
                                     [&](const Section& one) { return one.name == words[i]; });
    const bool hasValue = i + 1 < words.size();
    if (named != sections.end()) {
      chosen.push_back(*named);
    } else if (words[i] == "--maps" && hasValue) {
      bench.maps = words[++i];
    } else if (words[i] == "--starts" && hasValue) {
      bench.starts = words[++i];
    } else if (words[i] == "--threads" && hasValue) {
      bench.budget.threads = std::stoi(words[++i]);
    } else if (words[i] == "--side" && hasValue) {
      bench.side = std::stoi(words[++i]);
    } else if (words[i] == "--seed" && hasValue) {
      bench.seed = std::stoull(words[++i]);
    } else if (words[i] == "--seconds" && hasValue) {
      bench.seconds = std::stoi(words[++i]);
    } else if (words[i] == "--request" && hasValue) {
      bench.requests.push_back(words[++i]);
    } else if (words[i] == "--only" && hasValue) {
      bench.only.push_back(words[++i]);
    } else if (words[i] == "--no-plain") {
      bench.withPlain = false;
    } else {
      return printUsage();
    }
  }
  if (bench.starts.empty()) bench.starts = bench.maps / "../cases/maps.jsonl";
  if (chosen.empty()) chosen.assign(sections.begin(), sections.end());
  fmt::print("Times are by the wall clock unless marked CPU. The solver has {}.\n",
             counted(threadsOf(bench.budget), "thread"));
  for (const Section& section : chosen) {
    fmt::print("\n{}: {}\n", section.name, section.title);
    if (bench.maps.empty() && section.needsMaps) {
      fmt::print("  skipped: it needs --maps\n");
    } else {
      section.run(bench);
    }
  }
  return 0;
}

}  // namespace
}  // namespace pounce::bench

int main(int count, char** arguments) {
  try {
    return pounce::bench::runSections({arguments + 1, arguments + count});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "maze_bench: %s\n", error.what());
    return 1;
  }
}
