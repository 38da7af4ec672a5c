// A whole search: one depth after another, on any number of threads. The threads search the same
// tree and help each other only through the transposition table; the caller's thread gives the
// answer.
#pragma once

#include <memory>
#include <vector>

#include "snails/engine/searcher.hpp"
#include "snails/engine/skill.hpp"

namespace pounce::snails {

/// `Engine` without its checks, and with the choice of network that the trainer needs.
class SearchTeam {
 public:
  /// The network may be null, and must outlive the team.
  SearchTeam(const EngineOptions& options, const Network* network);

  Analysis search(const Game& game, const SearchLimits& limits);
  void clear();

 private:
  std::vector<RootMove> rootMoves(const Position& position, const SearchLimits& limits) const;
  Analysis lead(const Game& game, std::vector<RootMove> moves, SearchControl& control);

  EngineOptions options_;
  Skill skill_;
  TranspositionTable transpositions_;
  Knowledge knowledge_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
};

}  // namespace pounce::snails
