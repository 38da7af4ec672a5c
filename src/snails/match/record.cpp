#include "snails/match/record.hpp"

#include "base/random.hpp"

namespace pounce::snails::match {
namespace {

std::uint64_t hashOf(const GameRecord& record) {
  std::uint64_t hash = record.red;
  for (const Position& position : record.game.positions()) hash = mixBits(hash + position.hash());
  return hash;
}

}  // namespace

std::optional<std::size_t> GameRecord::winner() const {
  if (forfeit) return 1 - forfeit->engine;
  if (game.outcome() == Outcome::redWins) return engineOf(Side::red);
  if (game.outcome() == Outcome::blueWins) return engineOf(Side::blue);
  return {};
}

void Standings::add(const GamePair& pair) {
  std::size_t halfPoints = 0;
  for (const GameRecord& record : pair) {
    const std::optional<std::size_t> winner = record.winner();
    ++(winner ? engines[*winner].wins : draws);
    halfPoints += !winner ? 1 : *winner == 0 ? 2 : 0;
    if (const auto& forfeit = record.forfeit) {
      ++engines[forfeit->engine].forfeits[static_cast<std::size_t>(forfeit->reason)];
    }
    for (std::size_t engine = 0; engine < engines.size(); ++engine) {
      engines[engine].name = record.names[engine];
      engines[engine].timeUsage.moves += record.timeUsage[engine].moves;
      engines[engine].timeUsage.time += record.timeUsage[engine].time;
    }
  }
  const std::array hashes{hashOf(pair[0]), hashOf(pair[1])};
  if (counted_.contains(hashes[0]) || counted_.contains(hashes[1])) {
    ++repeatedPairs;
    ++repeatedPairsInARow;
    return;
  }
  counted_.insert(hashes.begin(), hashes.end());
  repeatedPairsInARow = 0;
  ++pairs[halfPoints];
}

}  // namespace pounce::snails::match
