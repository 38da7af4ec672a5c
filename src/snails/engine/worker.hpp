// One thread's alpha-beta search. Its parts are in a file each:
//
//   root.cpp        the root moves, aspiration windows and several lines
//   alpha_beta.cpp  a node, and its loop over the moves
//   pruning.cpp     what is pruned, reduced and extended
//   quiescence.cpp  captures and checks beyond the last depth
//
// Every search fails soft: a value at or below alpha is an upper bound, one at or above beta is a
// lower bound, and one between them is exact. Once `aborted()`, values mean nothing.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "snails/engine/contempt.hpp"
#include "snails/engine/control.hpp"
#include "snails/engine/correction_history.hpp"
#include "snails/engine/history.hpp"
#include "snails/engine/repetitions.hpp"
#include "snails/engine/root_move.hpp"
#include "snails/engine/transpositions.hpp"

namespace pounce::snails {

class MoveClaims;
class Tablebases;
class Network;

/// What all threads consult.
struct SharedState {
  TranspositionTable& transpositions;
  const Network* network;        ///< Null for the classical evaluation.
  const Tablebases* tablebases;  ///< May be null.
  MoveClaims* claims;            ///< Null for a thread that searches alone.
};

class SearchWorker {
 public:
  explicit SearchWorker(const SharedState& shared) : shared_(shared) {}

  /// Forgets which moves were good, and where the evaluation erred.
  void clear() {
    history_.clear();
    correctionHistory_.clear();
  }
  /// Prepares for `searchToDepth` on the game's present position. The control must outlive those
  /// calls.
  void start(const Game& game, SearchControl& control);
  /// Brings the best `lines` moves to the front, in order. If it is aborted, the front still holds
  /// the best that is known.
  void searchToDepth(std::span<RootMove> moves, int lines, int depth);
  bool aborted() const { return aborted_; }

 private:
  /// What is known of the position at one ply of the present line.
  struct StackEntry {
    Position position = Position::start();
    Key key = 0;
    bool inCheck = false;
    Value staticEval = 0;  ///< The evaluation, or `-infiniteValue` in check.
    QuietHistory::PreviousMoves previousMoves{};
    /// The plies since the last capture or null move, but no more than the known history has.
    int reversiblePlies = 0;
    int pvLength = 0;
    std::array<Move, maxPly + 1> pv{};  ///< The best play found from here.
  };

  /// One visit to a position.
  struct Node {
    int ply;
    int depth;
    Value alpha;
    Value beta;
    bool cutNode = false;
    Move excluded{};  ///< Left out, to learn whether any other move is nearly as good.
    bool pvNode = beta - alpha > 1;
    bool improving = false;  ///< The mover stands better than two plies ago.
    TranspositionEntry ttEntry{};

    /// Whether the window is about a forced win. Pruning by the evaluation is then unsound, since
    /// material says nothing of how far away a mate is.
    bool seeksMate() const { return isDecisive(alpha) || isDecisive(beta); }
  };

  /// A move that is about to be searched.
  struct Candidate {
    Move move;
    int moveCount;  ///< From 1, in the order of trying.
    bool quiet;
    int history;  ///< Its score in the quiet history.
  };

  void aspirationSearch(std::span<RootMove> moves, int depth);
  Value searchRoot(std::span<RootMove> moves, const Node& node);

  Value search(Node&& node);
  bool isDrawn(int ply) const;
  Value staticEvalOf(const Position& position) const;
  /// Fills in `node.ttEntry`, and says whether its value settles the node.
  bool probeTranspositions(Node& node) const;
  std::optional<Value> probeTablebases(const Node& node);
  Value searchMoves(Node& node);
  Value searchMove(const Node& node, const Candidate& candidate, int extension);
  void updateQuietHistory(const Node& node, Move best, const MoveList& quietsSearched);
  void updateCorrectionHistory(const StackEntry& current, const TranspositionEntry& found);

  std::optional<Value> forwardPruning(Node& node);
  std::optional<Value> nullMoveSearch(const Node& node);
  bool lateMovePruning(const Node& node, int movesTried) const;
  bool staticExchangePruning(const Node& node, const Candidate& candidate) const;
  int singularExtension(const Node& node, Move move);
  int lateMoveReduction(const Node& node, const Candidate& candidate) const;

  Value quiescenceSearch(int ply, int depth, Value alpha, Value beta);

  /// Fills the next stack entry with the position after a move, or after a null move for `noMove`.
  void doMove(int ply, Move move);
  void updatePv(int ply, Move move);
  void countNode();
  void reportNodes();

  SharedState shared_;
  SearchControl* control_ = nullptr;
  int unreportedNodes_ = 0;
  int nodesUntilCheck_ = 0;
  int rootDepth_ = 0;
  bool aborted_ = false;
  Contempt contempt_;
  QuietHistory history_;
  CorrectionHistory correctionHistory_;
  Repetitions repetitions_;
  std::array<StackEntry, maxPly + 1> stack_;
};

}  // namespace pounce::snails
