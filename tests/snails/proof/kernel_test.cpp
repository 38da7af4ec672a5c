// With every placement as a row, the kernel strikes out just what the distance tables call won.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <map>

#include "pounce/tables.hpp"
#include "snails/proof/dense/fixpoint.hpp"
#include "snails/proof/dense/kernel/columns.hpp"
#include "snails/rules/unchecked.hpp"
#include "snails/tables/fixtures.hpp"

namespace pounce::snails::proof {
namespace {

/// Solves phases with every row, and the smaller ones that they need.
class CompletePhases {
 public:
  explicit CompletePhases(int threads) : budget_{.threads = threads} {}

  std::shared_ptr<const Phase> operator[](Material material) {
    std::shared_ptr<Phase>& phase = phases_[material.id()];
    if (phase) return phase;
    phase = std::make_shared<Phase>(material, everyPlacement(material.red));
    const FinishedPhases finished = [this](Material smaller) { return (*this)[smaller]; };
    startPhase(*phase, finished, pool_);
    finishPhase(*phase, finished, pool_);
    return phase;
  }

 private:
  Budget budget_;
  ThreadPool pool_{budget_};
  std::map<int, std::shared_ptr<Phase>> phases_;
};

/// Returns the number of legal positions in the word.
int compareWord(const Placement& defender, Bitboard cats, Bitboard rabbits, Bitboard word,
                const Tables& tables) {
  const Bitboard legal = legalForAttacker(defender, cats, rabbits);
  Bitboard notWon = 0;
  for (const Square snail : Squares(legal)) {
    const Position position =
        UncheckedPosition::from({defender.occupied(), cats | rabbits | snail.bit(),
                                 defender.cats | cats, defender.rabbits | rabbits, Side::blue});
    if (tables.probe(position).value().result != Result::win) notWon |= snail.bit();
  }
  if (word != notWon) {
    throw std::runtime_error(defender.text() + " differs against " +
                             Placement{lowest(word ^ notWon), rabbits, cats}.text());
  }
  return std::popcount(legal);
}

std::uint64_t compareWithTables(const Phase& phase, const Tables& tables) {
  const Columns& columns = phase.columns();
  std::uint64_t compared = 0;
  for (std::size_t row = 0; row < phase.rows().size(); ++row) {
    for (const Bitboard cats : Combinations::of(Kind::cat, columns.army.cats).cells) {
      for (const Bitboard rabbits : Combinations::of(Kind::rabbit, columns.army.rabbits).cells) {
        compared += compareWord(phase.rows()[row], cats, rabbits,
                                phase.words(row)[columns.wordOf(cats, rabbits)], tables);
      }
    }
  }
  return compared;
}

TEST(Kernel, GivesTheResultsOfTheTablesPositionForPosition) {
  const Tables tables(tables::builtFolder());
  CompletePhases phases(2);
  for (const Material ending : endingsUpTo(tables::piecesUnderTest)) {
    for (const Material material : {ending, ending.swapped()}) {
      EXPECT_GT(compareWithTables(*phases[material], tables), 0) << material.name();
    }
  }
}

TEST(Kernel, GivesTheSameWordsWithEveryInstructionSetAndOneThread) {
  const Material material = Material::parse("SCvSCR");
  const auto wordsOf = [&](int threads) {
    const std::shared_ptr<const Phase> phase = CompletePhases(threads)[material];
    return std::vector(phase->words(0),
                       phase->words(0) + phase->rows().size() * phase->columns().rowWords());
  };
  const std::vector<Bitboard> expected = wordsOf(2);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_TRUE(wordsOf(1) == expected) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace pounce::snails::proof
