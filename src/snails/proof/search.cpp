// Depth-first proof-number search. A cost guesses how many more nodes a line needs, and is 0 once
// it needs none. A line that comes back to itself is as good as one that ends, since the defender
// only has to go on for ever.
//
// Perfect play finds its trees again from the moves of the game. A change to the order of this
// search may therefore leave a saved game without a proved move.
#include "snails/proof/search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "snails/rules/movegen.hpp"

namespace pounce::snails::proof {
namespace {

using Cost = std::int64_t;

constexpr Cost hopeless = Cost{1} << 40;
constexpr int longestLine = 40;
/// The first guess at a position's cost, by its distance from the leaves. Distance 0 costs more
/// than 1, because a position that could be a leaf but is not one has usually been refuted.
constexpr std::array<Cost, Leaves::unreachable + 1> costAtDistance{30, 8, 60, 900, 100'000};
/// This many visits to nodes that are expanded already count as one node.
constexpr std::uint64_t stepsPerNode = 16;

struct AttackNode;

struct Reply {
  Move move;
  std::int32_t guess;
  AttackNode* node = nullptr;  ///< Null until the position after the move has been expanded.
};

/// The defender is to move, and has no move to a leaf.
struct DefenceNode {
  Position position;
  Cost cost = 1;
  std::optional<std::vector<Reply>> replies{};
};

/// The attacker is to move.
struct AttackNode {
  Position position;
  std::vector<DefenceNode> open{};
  bool isOnPath = false;

  Cost cost() const {
    Cost sum = 0;
    for (const DefenceNode& defence : open) sum += defence.cost;
    return std::min(sum, hopeless);
  }
};

class TreeSearch {
 public:
  TreeSearch(const Leaves& leaves, const SearchBudget& budget) : leaves_(leaves), budget_(budget) {}

  std::optional<Tree> run(const Position& position, Side defender) {
    const bool defenderMoves = position.toMove() == defender;
    if (defenderMoves ? holds(position, leaves_.covers) : leaves_.covers(position)) return Tree();
    // On a crowded board the exchanges alone would take for ever to settle.
    if (std::popcount(position.occupied()) > mostPiecesInGame) return std::nullopt;
    floor_ = std::min(0, settledBalance(position) * (defenderMoves ? 1 : -1));
    // The root must be an `AttackNode`. If the defender is to move, a dummy root is used, whose
    // only child is the position.
    AttackNode madeUp{position, {{position}}};
    AttackNode& root = defenderMoves ? madeUp : *expand(position);
    // The limit rises by steps, so that a search which looks too costly stops before it has spent
    // its whole budget.
    const auto tooCostly = static_cast<Cost>(std::min<std::uint64_t>(budget_.nodes, hopeless / 4));
    for (Cost limit = 64; root.cost() <= 2 * tooCostly;) {
      if (root.cost() > 0) attack(root, limit, 0);
      // A search that ran out of budget returns no tree, since a larger budget might give another
      // one.
      if (isSpent()) break;
      if (root.cost() > limit) limit = 2 * root.cost();
      if (root.cost() > 0) continue;
      while (reopenUnsupported(madeUp)) {
      }
      if (root.cost() > 0) continue;
      return treeFrom(defenderMoves ? *closedReply(root.open.front()) : root);
    }
    return std::nullopt;
  }

  std::vector<Position> searched() const {
    std::vector<Position> positions;
    positions.reserve(nodes_.size());
    for (const AttackNode& node : nodes_) positions.push_back(node.position);
    return positions;
  }
  std::uint64_t nodes() const { return expansions_ + steps_ / stepsPerNode; }

 private:
  bool isSpent() {
    isSpent_ = isSpent_ || nodes() > budget_.nodes || (budget_.mustStop && budget_.mustStop());
    return isSpent_;
  }

  int distanceOf(const Position& position) const {
    return leaves_.distance ? leaves_.distance(position) : 1;
  }

  /// An attacker with fewer moves needs fewer answers, and one that has lost a piece threatens
  /// less.
  Cost firstGuess(const Position& position) const {
    if (leaves_.treeSize) return leaves_.treeSize(position);
    constexpr int usualMoves = 25;
    constexpr int fullArmy = 5;
    const int moves = countMoves(position, position.toMove());
    if (moves == 0) return 1;
    const Cost guess = costAtDistance.at(distanceOf(position)) * moves / usualMoves;
    return 1 + (std::popcount(position.pieces(position.toMove())) < fullArmy ? guess / 3 : guess);
  }

  /// Whether the defender, who has just moved, ends below `floor_` once the captures are played
  /// out.
  bool givesMaterialAway(const Position& position) const {
    return settledBalance(position, -floor_, 1 - floor_) > -floor_;
  }

  /// Whether the defender is stalemated or can move to a leaf. A capture or the last successful
  /// reply is tried first. That reply often works again, and its leaf is then stored near the one
  /// that was read last.
  bool reachesLeaf(const Position& position, bool mustCapture) {
    const MoveList legal = position.legalMoves();
    if (legal.empty()) return position.threats() == 0;
    candidates_.clear();
    for (const Move move : legal) {
      const bool captures = contains(position.occupied(), move.to);
      if (mustCapture && !captures) continue;
      candidates_.push_back(move);
      if (captures || move == lastReply_) std::swap(candidates_.front(), candidates_.back());
    }
    const auto anyServes = [&](const auto& isLeaf) {
      const auto found = std::ranges::find_if(
          candidates_, [&](Move move) { return isLeaf(position.after(move)); });
      if (found != candidates_.end()) lastReply_ = *found;
      return found != candidates_.end();
    };
    if (!leaves_.coversCheaply) return anyServes(leaves_.covers);
    return anyServes(leaves_.coversCheaply) || anyServes([&](const Position& next) {
             return !givesMaterialAway(next) && leaves_.covers(next);
           });
  }

  AttackNode* expand(const Position& position) {
    if (const auto known = index_.find(position); known != index_.end()) return known->second;
    ++expansions_;
    AttackNode& node = nodes_.emplace_back(AttackNode{position});
    index_.emplace(position, &node);
    const int distance = distanceOf(position);
    const Cost usual = costAtDistance.at(std::clamp(distance - 1, 1, Leaves::farthest));
    for (const Move move : position.legalMoves()) {
      const Position next = position.after(move);
      const bool captures = contains(position.occupied(), move.to);
      if (reachesLeaf(next, distance > 1 && !captures)) continue;
      // A forcing move is the likeliest to refute the line, so it is made to look harder.
      node.open.push_back({next, usual + (captures || next.threats() != 0 ? 1 : 0)});
    }
    if (leaves_.treeSize && !node.open.empty()) {
      const Cost share = std::max<Cost>(1, firstGuess(position) / std::ssize(node.open));
      for (DefenceNode& defence : node.open) defence.cost += share - usual;
    }
    return &node;
  }

  void expand(DefenceNode& node) {
    ++expansions_;
    node.replies.emplace();
    for (const Move move : node.position.legalMoves()) {
      const Position next = node.position.after(move);
      if (givesMaterialAway(next)) continue;
      node.replies->push_back({move, static_cast<std::int32_t>(firstGuess(next))});
    }
  }

  /// Links the replies to the nodes that other lines have reached in the meantime.
  void findTranspositions(DefenceNode& node) const {
    for (Reply& reply : *node.replies) {
      if (reply.node != nullptr) continue;
      const auto known = index_.find(node.position.after(reply.move));
      if (known != index_.end()) reply.node = known->second;
    }
  }

  static Cost costOf(const Reply& reply) {
    if (reply.node == nullptr) return reply.guess;
    return reply.node->isOnPath ? 0 : reply.node->cost();
  }

  /// Works on a node until it is closed or its cost passes `limit`.
  void defend(DefenceNode& node, Cost limit, int depth) {
    if (!node.replies) expand(node);
    findTranspositions(node);
    for (;; ++steps_) {
      Reply* best = nullptr;
      Cost least = hopeless;
      Cost second = hopeless;
      for (Reply& reply : *node.replies) {
        const Cost cost = costOf(reply);
        second = std::min(second, std::max(least, cost));
        if (cost < least) std::tie(best, least) = std::pair(&reply, cost);
      }
      // Each position on the way counts, so that a long chase does not look cheap for ever.
      const Cost before = std::exchange(node.cost, least == 0 ? 0 : std::min(least + 1, hopeless));
      if (least > 0 && depth >= longestLine) {
        node.cost = std::clamp(2 * before + limit, node.cost, hopeless);
        return;
      }
      if (least == 0 || best == nullptr || node.cost > limit || isSpent()) return;
      if (best->node == nullptr) {
        best->node = expand(node.position.after(best->move));
      } else {
        attack(*best->node, std::min(limit - 1, 2 * second + 8), depth + 1);
      }
    }
  }

  void attack(AttackNode& node, Cost limit, int depth) {
    node.isOnPath = true;
    do {
      // The hardest move comes first, so that a bad reply is soon given up.
      DefenceNode& hardest = *std::ranges::max_element(node.open, {}, &DefenceNode::cost);
      defend(hardest, limit - (node.cost() - hardest.cost), depth);
      ++steps_;
    } while (node.cost() > 0 && node.cost() <= limit && !isSpent());
    node.isOnPath = false;
  }

  static const AttackNode* closedReply(const DefenceNode& node) {
    for (const Reply& reply : *node.replies) {
      if (reply.node != nullptr && reply.node->cost() == 0) return reply.node;
    }
    return nullptr;
  }

  /// A line is closed when it returns to a position on the current path, but that position may then
  /// stay open. This reopens such lines, and returns whether there were any.
  bool reopenUnsupported(AttackNode& madeUp) {
    bool any = false;
    const auto reopen = [&](AttackNode& node) {
      for (DefenceNode& defence : node.open) {
        if (defence.cost > 0 || closedReply(defence) != nullptr) continue;
        defence.cost = 1;
        any = true;
      }
    };
    std::for_each(nodes_.rbegin(), nodes_.rend(), reopen);
    reopen(madeUp);
    steps_ += nodes_.size();
    return any;
  }

  static Tree treeFrom(const AttackNode& root) {
    std::vector<const AttackNode*> used{&root};
    std::unordered_set<const AttackNode*> seen{&root};
    Tree tree;
    for (std::size_t next = 0; next < used.size(); ++next) {
      tree.push_back(used[next]->position);
      for (const DefenceNode& defence : used[next]->open) {
        const AttackNode* reply = closedReply(defence);
        if (seen.insert(reply).second) used.push_back(reply);
      }
    }
    return tree;
  }

  const Leaves& leaves_;
  const SearchBudget& budget_;
  int floor_ = 0;  ///< The balance of material below which the defender does not go.
  std::uint64_t expansions_ = 0;
  std::uint64_t steps_ = 0;
  bool isSpent_ = false;
  Move lastReply_{};
  std::vector<Move> candidates_;
  std::deque<AttackNode> nodes_;
  std::unordered_map<Position, AttackNode*> index_;
};

}  // namespace

int settledBalance(const Position& position, int alpha, int beta) {
  const auto worth = [&](Side side) {
    return 2 * std::popcount(position.cats(side)) + std::popcount(position.rabbits(side));
  };
  alpha = std::max(alpha, worth(position.toMove()) - worth(opponent(position.toMove())));
  if (alpha >= beta) return alpha;
  forEachPiece(position, [&](Square from, Bitboard targets) {
    for (const Square to : Squares(targets & position.occupied())) {
      if (alpha >= beta) return;
      alpha = std::max(alpha, -settledBalance(position.after({from, to}), -beta, -alpha));
    }
  });
  return alpha;
}

SearchResult findTree(const Position& root, Side defender, const Leaves& leaves,
                      const SearchBudget& budget) {
  TreeSearch search(leaves, budget);
  std::optional<Tree> tree = search.run(root, defender);
  SearchResult result{std::move(tree), search.nodes()};
  if (leaves.treeSize && !result.tree) result.searched = search.searched();
  return result;
}

}  // namespace pounce::snails::proof
