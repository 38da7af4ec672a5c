// Times `pounce snails proof build` on two threads beside the Syzygy generator, or checks the
// kernel against the recorded results of all endings of up to six pieces.
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>

#include "snails/proof/claim.hpp"
#include "snails/proof/dense/fixpoint.hpp"
#include "snails/proof/dense/kernel/columns.hpp"
#include "snails/proof/placement_list.hpp"
#include "tables/peer.hpp"

namespace pounce::snails::proof {
namespace {

constexpr std::string_view usage =
    "usage: proof_bench NEW_FOLDER [--peer RTBGEN_COMMAND]\n       proof_bench --endings";

std::uint64_t countLegal(const Placement& defender, const Columns& columns) {
  std::vector<Bitboard> words(columns.blockWords);
  std::uint64_t count = 0;
  for (std::size_t block = 0; block < columns.blocks->size(); ++block) {
    fillLegal(defender, columns, block, words.data());
    for (const Bitboard word : words) count += std::popcount(word);
  }
  return count;
}

void measureProof(const std::filesystem::path& folder, const std::string& peer) {
  if (!std::filesystem::create_directories(folder)) throw InputError(std::string(usage));
  std::filesystem::create_directory(folder / "peer");
  const std::optional<double> peerRate = bench::measurePeer(peer, folder / "peer");
  std::filesystem::remove_all(folder / "peer");
  const bench::Timing timing =
      bench::timeCommand({{POUNCE_PROGRAM, "snails", "proof", "build", "--dir", folder, "--threads",
                           bench::threads, "--memory", "8G"}});
  const PlacementList list = PlacementList::shipped();
  std::uint64_t positions = 0;
  for (const Material phase : phasesOf(Position::start())) {
    for (const Placement& row : list.rowsOf(phase)) {
      positions += countLegal(row, Columns::of(phase.blue));
    }
  }
  const double rate = bench::printRate("The proof", static_cast<double>(positions), timing);
  if (peerRate) fmt::print("  {:.1f} times Syzygy's rate\n", rate / *peerRate);
}

/// Over all images of the rows, as the records count.
std::uint64_t countWins(const Phase& phase) {
  std::uint64_t wins = 0;
  for (std::size_t row = 0; row < phase.rows().size(); ++row) {
    const Placement& defender = phase.rows()[row];
    int fixing = 1;
    for (Symmetry turn{1}; turn.steps < Symmetry::count; ++turn.steps) {
      fixing +=
          defender == Placement{turn(defender.snail), turn(defender.rabbits), turn(defender.cats)};
    }
    wins += (countLegal(defender, phase.columns()) - phase.countCovered(row)) * Symmetry::count /
            fixing;
  }
  return wins;
}

void checkEndings() {
  const Budget budget;
  const ThreadPool pool(budget);
  std::map<int, std::shared_ptr<Phase>> solved;
  const FinishedPhases finished = [&](Material material) -> std::shared_ptr<const Phase> {
    std::shared_ptr<Phase>& phase = solved[material.id()];
    if (phase) return phase;
    phase = std::make_shared<Phase>(material, everyPlacement(material.red));
    startPhase(*phase, finished, pool);
    finishPhase(*phase, finished, pool);
    return phase;
  };
  std::ifstream records(POUNCE_RECORDS);
  int equal = 0;
  for (std::string line; std::getline(records, line); ++equal) {
    const nlohmann::json record = nlohmann::json::parse(line);
    const Material ending = Material::parse(record.at("material").get<std::string>());
    const std::uint64_t wins =
        countWins(*finished(record.at("toMove") == "blue" ? ending : ending.swapped()));
    if (wins != record.at("wins")) {
      throw std::runtime_error(fmt::format("the kernel finds {} wins, against {}", wins, line));
    }
  }
  fmt::print("The kernel's count of wins equals all {} records.\n", equal);
}

}  // namespace
}  // namespace pounce::snails::proof

int main(int argc, char** argv) try {
  using namespace pounce::snails::proof;
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() == 1 && words[0] == "--endings") {
    checkEndings();
  } else if ((words.size() == 1 || (words.size() == 3 && words[1] == "--peer")) &&
             !words[0].starts_with('-')) {
    measureProof(std::filesystem::absolute(words[0]), words.size() == 3 ? words[2] : "");
  } else {
    throw pounce::InputError(std::string(usage));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
