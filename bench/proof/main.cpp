// Times `pounce snails proof build` on two threads beside the Syzygy generator.
#include "snails/proof/claim.hpp"
#include "snails/proof/list_catalogue.hpp"
#include "snails/proof/phase_file.hpp"
#include "snails/retrograde/legality.hpp"
#include "tables/peer.hpp"

namespace pounce::snails::proof {
namespace {

constexpr std::string_view usage = "usage: proof_bench NEW_FOLDER [--peer RTBGEN_COMMAND]";

std::uint64_t countLegal(const Placement& defender, const ColumnOrder& columns) {
  std::uint64_t count = 0;
  for (const Bitboard cats : columns.cats.cells) {
    for (const Bitboard rabbits : columns.rabbits.cells) {
      count += std::popcount(retrograde::legalForAttacker(defender, cats, rabbits));
    }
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
                           bench::threads, "--memory", "3G"}});
  const ListCatalogue list(PlacementList::shipped(), folder);
  std::uint64_t positions = 0;
  for (const Material phase : phasesOf(Position::start())) {
    for (const Placement& row : list.placementsOf(phase)) {
      positions += countLegal(row, ColumnOrder(phase.blue));
    }
  }
  const double rate = bench::printRate("The proof", static_cast<double>(positions), timing);
  if (peerRate) fmt::print("  {:.1f} times Syzygy's rate\n", rate / *peerRate);
}

}  // namespace
}  // namespace pounce::snails::proof

int main(int argc, char** argv) try {
  using namespace pounce::snails::proof;
  const std::vector<std::string> words(argv + 1, argv + argc);
  if ((words.size() == 1 || (words.size() == 3 && words[1] == "--peer")) &&
      !words[0].starts_with('-')) {
    measureProof(std::filesystem::absolute(words[0]), words.size() == 3 ? words[2] : "");
  } else {
    throw pounce::InputError(std::string(usage));
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
