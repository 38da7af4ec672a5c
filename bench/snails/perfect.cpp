// How many games `perfect` wins against the weaker levels, beside `master` with the same nodes and
// openings. It fails if `perfect` loses or refuses a game, or wins fewer than 95% as many.
#include <fmt/format.h>

#include <array>
#include <ctime>
#include <numeric>
#include <string>

#include "pounce/engine.hpp"
#include "pounce/proof.hpp"
#include "snails/match/opening.hpp"

namespace {

using namespace pounce::snails;

constexpr int weakerLevels = 5;
/// The opponent's first moves are random, which varies the openings and keeps them in the proof.
constexpr std::size_t randomMoves = 2;

struct Setting {
  std::filesystem::path proof;
  int games = 400;
  std::uint64_t nodes = 20'000;
  std::uint64_t seed = 1;
  /// Opens the proof anew for each move, as a server does, so that no tree is kept.
  bool forgets = false;
};

struct Record {
  std::array<int, weakerLevels> wins{};
  int losses = 0;
  int moves = 0;
  double seconds = 0;

  int allWins() const { return std::accumulate(wins.begin(), wins.end(), 0); }
};

void playGame(const Setting& setting, int number, const EngineOptions& options, Record& record) {
  const Side side = number % 2 == 0 ? Side::red : Side::blue;
  const int level = number / 2 % weakerLevels;
  Engine player(options);
  Engine weaker(
      {.hashMegabytes = 1, .skill = levels.at(level).skill, .seed = setting.seed << 32 | number});
  match::RandomMoves random(setting.seed, opponent(side), number / 2);
  Game game;
  while (game.outcome() == Outcome::ongoing) {
    if (game.position().toMove() != side) {
      game.play(game.moves().size() / 2 < randomMoves
                    ? random.next(game.position())
                    : weaker.search(game, {.nodes = setting.nodes}).bestMove.value());
      continue;
    }
    const std::clock_t start = std::clock();
    if (setting.forgets) player = Engine(options);
    game.play(player.search(game, {.nodes = setting.nodes}).bestMove.value());
    record.seconds += static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    ++record.moves;
  }
  if (game.outcome() != Outcome::redWins && game.outcome() != Outcome::blueWins) return;
  ++(game.position().toMove() == side ? record.losses : record.wins.at(level));
}

Record playAll(const Setting& setting, std::string_view name, const EngineOptions& options) {
  Record record;
  for (int number = 0; number < setting.games; ++number) playGame(setting, number, options, record);
  fmt::print("{:<8} won {} and lost {} of {} games, with {:.1f} ms of CPU a move. Wins:", name,
             record.allWins(), record.losses, setting.games, 1000 * record.seconds / record.moves);
  for (int level = 0; level < weakerLevels; ++level) {
    fmt::print(" {} {}", levels.at(level).name, record.wins.at(level));
  }
  fmt::print("\n");
  std::fflush(stdout);
  return record;
}

}  // namespace

int main(int argc, char** argv) try {
  std::vector<std::string> words(argv + 1, argv + argc);
  Setting setting;
  setting.forgets = std::erase(words, "--forget") > 0;
  if (words.empty()) {
    throw std::invalid_argument("give PROOF_FOLDER [GAMES [NODES [SEED]]] [--forget]");
  }
  setting.proof = words[0];
  if (words.size() > 1) setting.games = std::stoi(words[1]);
  if (words.size() > 2) setting.nodes = std::stoull(words[2]);
  if (words.size() > 3) setting.seed = std::stoull(words[3]);

  const Record master = playAll(setting, "master", {.hashMegabytes = 4});
  const Record perfect = playAll(setting, "perfect", {.hashMegabytes = 4, .proof = setting.proof});
  const double share = 100.0 * perfect.allWins() / std::max(master.allWins(), 1);
  fmt::print("perfect won {:.1f}% as many games as master.\n", share);
  return perfect.losses == 0 && share >= 95 ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_perfect: %s\n", error.what());
  return 1;
}
