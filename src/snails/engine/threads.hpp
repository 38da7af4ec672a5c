// A whole search: iterative deepening on any number of threads (Lazy SMP). The threads search the
// same tree, defer the moves that another has claimed, and share results through the transposition
// table. The caller's thread gives the answer.
#pragma once

#include <memory>
#include <vector>

#include "snails/engine/move_claims.hpp"
#include "snails/engine/oracle.hpp"
#include "snails/engine/proving.hpp"
#include "snails/engine/skill.hpp"
#include "snails/engine/tablebases.hpp"
#include "snails/engine/worker.hpp"

namespace pounce::snails {

/// `Engine` without its checks, and with the choice of network that the trainer needs.
class SearchThreads {
 public:
  /// The network must outlive this. With none, the evaluation is the classical one. The tables and
  /// the proof come from the oracle, and the options' folders are ignored.
  SearchThreads(const EngineOptions& options, const Network* network, Oracle oracle = {});

  Analysis search(const Game& game, const SearchLimits& limits);
  Analysis analyse(const Game& game, const SearchLimits& limits, const Budget& budget,
                   Purpose purpose = Purpose::analysis);
  void requireSafeReplies(const Game& game);
  void clear();

 private:
  /// The state of one search at its root.
  struct Root {
    const Game& game;
    Findings findings;
    std::vector<RootMove> moves{};
    std::optional<Proving> proving{};
  };

  Analysis run(const Game& game, const SearchLimits& limits, Purpose purpose);
  std::vector<RootMove> rootMoves(const Position& position, const SearchLimits& limits) const;
  /// Both leave the best moves first, and return the depth that they finished.
  int searchOnAllThreads(Root& root, SearchControl& control);
  int iterativeDeepening(Root& root, SearchControl& control, int depthLimit);
  int linesToSearch(const Root& root, const SearchLimits& limits) const;
  /// Tries to prove the moves of the lines that are reported. False if perfect play had to set one
  /// aside. This and the next two are in perfect_play.cpp.
  bool proveBestMoves(Root& root, const SearchLimits& limits) const;
  /// Leaves only moves that perfect play may make, or throws.
  void keepToProvedMoves(Root& root, const SearchLimits& limits);
  void seekMateAgain(Root& root, const SearchLimits& limits);
  Analysis report(const Root& root, int depth, SearchControl& control) const;
  void addReply(Game game, std::vector<Move>& pv) const;

  EngineOptions options_;
  Skill skill_;
  TranspositionTable transpositions_;
  Oracle oracle_;
  std::optional<Tablebases> tablebases_;
  std::unique_ptr<MoveClaims> claims_;
  SharedState shared_;
  std::vector<std::unique_ptr<SearchWorker>> workers_;
};

}  // namespace pounce::snails
