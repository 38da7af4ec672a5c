// The verifier checks all cells of the attacker's snail at once, with moves of its own making.
// These tests hold that to the referee's moves, with armies that the small proof lacks.
#include <gmock/gmock.h>

#include <map>
#include <set>

#include "snails/proof/fixtures.hpp"
#include "snails/proof/manifest.hpp"
#include "snails/proof/plain_phase.hpp"
#include "snails/verifier/checks.hpp"

namespace pounce::snails::verifier {
namespace {

using proof::Placement;
using proof::PlainPhase;

constexpr PieceCounts fullArmy{2, 2};

Army randomArmy(PieceCounts counts, Random& random) {
  while (true) {
    Army army = columnsOf(
        counts.cats, counts.rabbits)[random.below(columnsOf(counts.cats, counts.rabbits).size())];
    army.snail = Square::at(random.below(boardSize), random.below(boardSize)).bit();
    if (std::popcount(army.all()) == counts.size() + 1) return army;
  }
}

/// Red defends. Nothing if the position is illegal.
std::optional<Position> meeting(const Army& defender, const Army& attacker, Side toMove) {
  return Position::tryFromSetup({defender.all(), attacker.all(), defender.cats | attacker.cats,
                                 defender.rabbits | attacker.rabbits, toMove});
}

Position randomAttack(const Army& defender, PieceCounts attacker, Random& random) {
  while (true) {
    const auto position = meeting(defender, randomArmy(attacker, random), Side::blue);
    if (position) return *position;
  }
}

/// Positions that share a defender, as the verifier holds them.
struct Attacks {
  Attacks(const Army& placement, PieceCounts attacker)
      : defender(placement),
        columns(columnsOf(attacker.cats, attacker.rabbits)),
        snails(columns.size()) {}

  Bitboard& wordOf(const Position& position) {
    return snails[columnOf(Army::of(position, Side::blue))];
  }
  void add(const Position& position) { wordOf(position) |= position.snail(Side::blue).bit(); }
  PositionSet set() const { return {defender, columns, snails}; }

  Army defender;
  std::span<const Army> columns;
  std::vector<Bitboard> snails;
};

/// The definition of a safe position, in the referee's moves.
bool isAnswered(const StoredProof& proof, const Position& position) {
  return std::ranges::all_of(position.legalMoves(), [&](Move move) {
    return proof::holds(position.after(move),
                        [&](const Position& next) { return proof.covers(next); });
  });
}

bool passes(const StoredProof& proof, const Position& position) {
  Attacks attacks(Army::of(position, Side::red), Material::of(position)->blue);
  attacks.add(position);
  try {
    checkPositions(proof, attacks.set());
    return true;
  } catch (const Refuted&) {
    return false;
  }
}

/// Stores phases with every checksum right, and gives the verifier's view of them.
class Forgery {
 public:
  void store(const PlainPhase& phase) {
    std::erase_if(manifest_.phases,
                  [&](const auto& entry) { return entry.material == phase.material; });
    manifest_.phases.push_back({phase.material, phase.write(folder_.path())});
    testing::writeFile(proof::Manifest::pathIn(folder_.path()), manifest_.text());
  }
  StoredProof proof() const { return StoredProof(folder_.path()); }

  /// Solves and stores a phase with every placement, and all that captures lead to.
  PlainPhase solve(Material material) {
    std::vector<Material> phases = material.withSubEndgames();
    std::ranges::stable_sort(phases, {}, &Material::pieces);
    const proof::ListCatalogue catalogue(proof::PlacementList::complete(phases), folder_.path());
    const retrograde::Builder builder(catalogue, budget_, retrograde::Team::alone());
    for (const Material phase : phases) {
      if (!builder.provide(phase, "", pool_, retrograde::usualTimeBetweenSaves)) continue;
      Draft draft(proof::phasePath(folder_.path(), phase));
      proof::writePhase(draft, retrograde::ResultFile(catalogue, phase), 0, pool_);
      store(PlainPhase::read(folder_.path(), phase));
    }
    return PlainPhase::read(folder_.path(), material);
  }

 private:
  Budget budget_{.threads = 1};
  ThreadPool pool_{budget_};
  testing::ScratchFolder folder_;
  proof::Manifest manifest_{Position::start()};
};

TEST(VerifierMoves, AreTheRefereesWithFullArmies) {
  Random random(1728);
  std::size_t captures = 0;
  for (int round = 0; round < 6; ++round) {
    Attacks attacks(randomArmy(fullArmy, random), fullArmy);
    std::map<Bitboard, std::set<std::string>> expected;
    for (int count = 0; count < 100; ++count) {
      const Position first = randomAttack(attacks.defender, fullArmy, random);
      // A word with several snails shows whether each is blocked by itself.
      Army attacker = Army::of(first, Side::blue);
      for (int snail = 0; snail < 3; ++snail) {
        const std::optional<Position> position = meeting(attacks.defender, attacker, Side::blue);
        attacker.snail = randomArmy({}, random).snail;
        if (!position) continue;
        attacks.add(*position);
        for (const Move move : position->legalMoves()) {
          expected[move.to.bit() & attacks.defender.all()].insert(position->after(move).fen());
        }
      }
    }
    std::vector<Bitboard> victims{0};
    for (const Square cell : Squares(attacks.defender.cats | attacks.defender.rabbits)) {
      victims.push_back(cell.bit());
    }
    for (const Bitboard victim : victims) {
      const Army rest = victim == 0 ? attacks.defender : attacks.defender.without(lowest(victim));
      const std::vector<Bitboard> reached = attackingMoves(attacks.set(), victim);
      std::set<std::string> found;
      for (std::size_t column = 0; column < reached.size(); ++column) {
        if (reached[column] == 0) continue;
        Army attacker = attacks.columns[column];
        for (const Square snail : Squares(reached[column])) {
          attacker.snail = snail.bit();
          ASSERT_EQ(std::popcount(rest.all() | attacker.all()), victim == 0 ? 10 : 9);
          // Those that leave the attacker's snail threatened are dropped later.
          if (const auto position = meeting(rest, attacker, Side::red))
            found.insert(position->fen());
        }
      }
      EXPECT_EQ(found, expected[victim]) << round;
      if (victim != 0) captures += found.size();
    }
  }
  EXPECT_GT(captures, 500);
}

TEST(Verifier, RejectsOneWrongBitWithTwoOfAKind) {
  Forgery forgery;
  Random random(1728);
  for (const char* name : {"SCvSCC", "SCCvSC", "SRvSCRR", "SRRvSC", "SvSCCRR"}) {
    const Material material = Material::parse(name);
    PlainPhase phase = forgery.solve(material);
    const auto check = [&](std::size_t row) {
      const StoredProof proof = forgery.proof();
      checkRow(proof, proof.phases.at(name), row);
    };
    for (int forged = 0, tries = 0; forged < 2; ++tries) {
      ASSERT_LT(tries, 1'000'000) << name;
      const std::size_t row = random.below(phase.rows.size());
      const Army attacker = randomArmy(material.blue, random);
      Bitboard& word = phase.word(row, attacker.cats, attacker.rabbits);
      const Bitboard lost = phase.lost(row, attacker.cats, attacker.rabbits);
      if (lost == 0) continue;
      word ^= lowest(lost).bit();
      forgery.store(phase);
      EXPECT_THROW(check(row), Refuted) << name;
      word ^= lowest(lost).bit();
      forgery.store(phase);
      EXPECT_NO_THROW(check(row)) << name;
      ++forged;
    }
  }
}

/// A true proof with a full attacker is too large for a test. So the rows around one defender hold
/// random bits, which leave some positions with all their answers and some without.
TEST(Verifier, AgreesWithTheRefereeOnRowsOfSeveralChunks) {
  const Placement defender = Placement::parse("Sc2 Cd3 Rb3");
  std::vector<Placement> rests{defender};
  for (const Square victim : Squares(defender.cats | defender.rabbits)) {
    rests.push_back(defender.without(victim));
  }
  std::map<std::pair<int, int>, std::set<Placement>> rowsByArmy;
  for (const Placement& rest : rests) {
    for (const Move move : movesOf(rest)) {
      rowsByArmy[{rest.army().cats, rest.army().rabbits}].insert(
          canonical(rest.after(move)).placement);
    }
  }
  Random random(1728);
  std::vector<Bitboard> noise(1009);
  for (Bitboard& word : noise) word = random.next() & wholeBoard;
  Forgery forgery;
  for (const auto& [army, placements] : rowsByArmy) {
    for (const PieceCounts attacker : {fullArmy, PieceCounts{2, 1}, PieceCounts{1, 2}}) {
      PlainPhase phase({{army.first, army.second}, attacker},
                       {placements.begin(), placements.end()});
      const std::size_t words = phase.words.size();
      for (std::size_t done = 0; done < words; done += noise.size()) {
        std::copy_n(noise.begin(), std::min(noise.size(), words - done), &phase.words[done]);
      }
      forgery.store(phase);
    }
  }
  const StoredProof proof = forgery.proof();
  constexpr int positions = 100;
  int answered = 0;
  for (int count = 0; count < positions; ++count) {
    const Position position =
        randomAttack({defender.snail.bit(), defender.rabbits, defender.cats}, fullArmy, random);
    const bool expected = isAnswered(proof, position);
    ASSERT_EQ(passes(proof, position), expected) << position.fen();
    answered += expected;
  }
  EXPECT_GE(answered, 10);
  EXPECT_GE(positions - answered, 10);
}

}  // namespace
}  // namespace pounce::snails::verifier
