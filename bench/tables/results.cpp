// Measures result tables: docs/performance.md gives the figures.
#include <mutex>

#include "pounce/engine.hpp"
#include "pounce/sample.hpp"
#include "snails/retrograde/store/result_file.hpp"
#include "snails/tables/compare_kinds.hpp"
#include "snails/tables/results/result_folder.hpp"
#include "tables/peer.hpp"

namespace pounce::snails::tables {
namespace {

using Path = std::filesystem::path;

constexpr std::string_view usage = R"(usage:
  results_bench rate NEW_FOLDER [RTBGEN_COMMAND]   the seven-piece endings, beside Syzygy
  results_bench equal DISTANCES RESULTS            every position of up to six pieces
  results_bench convert FOLDER NODES GAMES ENDING...   the engine on won positions)";

bench::Timing timeBuild(const Path& folder, const char* pieces) {
  return bench::timeCommand(
      {{POUNCE_PROGRAM, "snails", "tables", "build", "--pieces", pieces, "--results-only", "--dir",
        folder, "--threads", bench::threads, "--memory", "4G"}});
}

void measureRate(const Path& folder, const std::string& peer) {
  if (!std::filesystem::create_directories(folder)) throw InputError(std::string(usage));
  std::filesystem::create_directory(folder / "peer");
  const std::optional<double> peerRate = bench::measurePeer(peer, folder / "peer");
  std::filesystem::remove_all(folder / "peer");
  timeBuild(folder, "6");
  const bench::Timing timing = timeBuild(folder, "7");
  double positions = 0;
  double bytes = 0;
  for (const Material ending : endingsUpTo(7)) {
    for (const Material phase :
         ending.pieces() == 7 ? resultPhasesOf(ending) : std::vector<Material>{}) {
      const retrograde::ResultFile file(ResultFolder(folder), phase);
      positions += static_cast<double>(file.header().legal) / Symmetry::count;
      bytes += static_cast<double>(file.byteCount());
    }
  }
  const double rate = bench::printRate("Pounce, 7 pieces", positions, timing);
  fmt::print("  {:.1f} MB on disk, {:.2f} bits a position\n", bytes / 1e6, 8 * bytes / positions);
  if (peerRate) fmt::print("  {:.1f} times Syzygy's rate\n", rate / *peerRate);
}

void compareAll(const Path& distances, const Path& results) {
  std::uint64_t positions = 0;
  for (const Material ending : endingsUpTo(6))
    positions += compareKinds(distances, results, ending);
  fmt::print("The two kinds of table agree on all {} positions.\n", grouped(positions));
}

/// Both sides are the engine, with these tables and so many nodes a move.
Game playOut(const Position& start, const Path& folder, std::uint64_t nodes) {
  std::array players{Engine({.tables = folder}), Engine({.tables = folder})};
  Game game(start);
  while (game.outcome() == Outcome::ongoing) {
    game.play(players.at(game.moves().size() % 2).search(game, {.nodes = nodes}).bestMove.value());
  }
  return game;
}

void measureConversion(const Path& folder, std::uint64_t nodes, std::size_t games,
                       const std::string& ending) {
  TableSampler sampler(ending, 1, folder);
  std::vector<Position> won;
  while (won.size() < games) {
    const Sample sample = sampler.next();
    if (sample.verdict.result == Result::win) won.push_back(sample.position);
  }
  std::mutex counting;
  std::size_t mates = 0;
  std::size_t plies = 0;
  std::size_t repetitions = 0;
  const Budget budget;
  ThreadPool(budget).forEachRange(games, 1, [&](std::size_t i, std::size_t) {
    const Game game = playOut(won[i], folder, nodes);
    const Outcome goal = won[i].toMove() == Side::red ? Outcome::redWins : Outcome::blueWins;
    const std::scoped_lock lock(counting);
    mates += game.outcome() == goal ? 1 : 0;
    repetitions += game.outcome() == Outcome::repetition ? 1 : 0;
    plies += game.moves().size();
  });
  fmt::print("{:<11} {} of {} won, {} drawn by repetition; {} plies a game\n", ending, mates, games,
             repetitions, plies / games);
  std::fflush(stdout);
}

}  // namespace
}  // namespace pounce::snails::tables

int main(int argc, char** argv) try {
  using namespace pounce::snails::tables;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const std::string task = words.size() >= 2 ? words[0] : "";
  if (task == "rate" && words.size() <= 3) {
    measureRate(std::filesystem::absolute(words[1]), words.size() == 3 ? words[2] : "");
  } else if (task == "equal" && words.size() == 3) {
    compareAll(words[1], words[2]);
  } else if (task == "convert" && words.size() >= 5 && std::stoul(words[3]) > 0) {
    for (const std::string& ending : std::span(words).subspan(4)) {
      measureConversion(words[1], std::stoull(words[2]), std::stoul(words[3]), ending);
    }
  } else {
    throw pounce::InputError(std::string(usage));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
