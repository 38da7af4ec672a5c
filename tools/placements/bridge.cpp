// Depth-first proof-number search. A cost guesses how many more positions a line needs, and is 0
// once it needs none. A line that comes back to itself is as good as one that ends, since the
// defender only has to go on for ever.
#include "placements/bridge.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

#include "placements/tactics.hpp"

namespace pounce::snails::proof {
namespace {

constexpr float hopeless = 1e9F;
constexpr int longestLine = 40;

struct AttackNode;

/// The defender is to move, and has no covered move.
struct DefenceNode {
  Position position;
  float cost = 1;
  std::optional<std::vector<AttackNode*>> replies{};
};

/// The attacker is to move.
struct AttackNode {
  Position position;
  std::vector<DefenceNode> open{};
  bool isOnPath = false;

  float cost() const {
    float sum = 0;
    for (const DefenceNode& defence : open) sum += defence.cost;
    return sum;
  }
};

class BridgeSearch {
 public:
  /// The defender keeps a balance of material of at least `goal`.
  BridgeSearch(const SafeSet& set, int goal, std::size_t effort)
      : covers_(set.asCovers()), goal_(goal), effort_(effort) {}

  /// The defender is to move.
  std::optional<std::vector<Position>> close(const Position& position) {
    DefenceNode root{position};
    while (root.cost < hopeless && !isSpent()) {
      defend(root, hopeless / 2, 0);
      if (root.cost > 0) continue;
      while (reopenUnsupported()) {
      }
      if (closedReply(root) != nullptr) return strategyFrom(root);
    }
    return std::nullopt;
  }

 private:
  bool isSpent() const { return nodes_.size() + steps_ / 100 > effort_; }

  AttackNode* nodeOf(const Position& position) {
    const auto [entry, isNew] = nodes_.try_emplace(position.hash(), AttackNode{position});
    for (const Move move : isNew ? position.legalMoves() : MoveList()) {
      const Position next = position.after(move);
      if (!holds(next, covers_)) entry->second.open.push_back({next});
    }
    return &entry->second;
  }

  void expand(DefenceNode& node) {
    node.replies.emplace();
    for (const Move move : node.position.legalMoves()) {
      const Position next = node.position.after(move);
      if (reaches(next, 1 - goal_, 1)) continue;
      node.replies->push_back(nodeOf(next));
      if (node.replies->back()->open.empty()) return;
    }
  }

  /// Works on a node until it is closed or its cost passes `limit`.
  void defend(DefenceNode& node, float limit, int depth) {
    if (!node.replies) expand(node);
    for (;; ++steps_) {
      AttackNode* best = nullptr;
      float least = hopeless;
      float second = hopeless;
      for (AttackNode* reply : *node.replies) {
        const float cost = reply->isOnPath ? 0 : reply->cost();
        second = std::min(second, std::max(least, cost));
        if (cost < least) std::tie(best, least) = std::pair(reply, cost);
      }
      // Each position on the way counts, so that a long chase does not look cheap for ever.
      const float before = std::exchange(node.cost, least == 0 ? 0 : least + 1);
      if (least > 0 && depth >= longestLine) node.cost = std::max(node.cost, 2 * before + limit);
      if (least == 0 || node.cost > limit || isSpent()) return;
      attack(*best, std::min(limit - 1, 1.25F * second + 1), depth + 1);
    }
  }

  void attack(AttackNode& node, float limit, int depth) {
    node.isOnPath = true;
    do {
      // The hardest move first, so that a bad reply is soon given up.
      DefenceNode& hardest = *std::ranges::max_element(node.open, {}, &DefenceNode::cost);
      defend(hardest, limit - (node.cost() - hardest.cost), depth);
      ++steps_;
    } while (node.cost() > 0 && node.cost() <= limit && !isSpent());
    node.isOnPath = false;
  }

  static AttackNode* closedReply(const DefenceNode& node) {
    const auto reply = std::ranges::find(*node.replies, 0.0F, &AttackNode::cost);
    return reply == node.replies->end() ? nullptr : *reply;
  }

  /// A line may have been closed by a return to a position that then stayed open.
  bool reopenUnsupported() {
    bool any = false;
    for (auto& [hash, node] : nodes_) {
      for (DefenceNode& defence : node.open) {
        if (defence.cost > 0 || closedReply(defence) != nullptr) continue;
        defence.cost = 1;
        any = true;
      }
    }
    steps_ += nodes_.size();
    return any;
  }

  static std::vector<Position> strategyFrom(const DefenceNode& root) {
    std::vector<const AttackNode*> used{closedReply(root)};
    std::unordered_set<const AttackNode*> seen(used.begin(), used.end());
    std::vector<Position> positions;
    for (std::size_t next = 0; next < used.size(); ++next) {
      positions.push_back(used[next]->position);
      for (const DefenceNode& defence : used[next]->open) {
        if (seen.insert(closedReply(defence)).second) used.push_back(closedReply(defence));
      }
    }
    return positions;
  }

  Covers covers_;
  int goal_;
  std::size_t effort_;
  std::size_t steps_ = 0;
  std::unordered_map<std::uint64_t, AttackNode> nodes_;
};

}  // namespace

Bridge findBridge(const SafeSet& set, const Position& start, std::size_t effort,
                  const ThreadPool& pool) {
  const Claim claim = Claim::of(start, set.asCovers());
  Bridge bridge;
  if (!claim.waiterHolds) bridge.positions.push_back(start);
  std::vector<std::pair<Position, int>> lines;
  if (!claim.moverHolds) lines.emplace_back(start, balanceOf(start));
  for (const Move move : claim.unanswered) {
    const Position next = start.after(move);
    // Mirror images share their rows.
    const auto isImage = [&](const auto& line) {
      return Oriented::of(line.first) == Oriented::of(next);
    };
    if (std::ranges::none_of(lines, isImage)) lines.emplace_back(next, -balanceOf(start));
  }
  std::mutex adding;
  pool.forEachRange(lines.size(), 1, [&](std::size_t index, std::size_t) {
    const auto& [position, goal] = lines[index];
    const auto positions = BridgeSearch(set, goal, effort).close(position);
    const std::scoped_lock lock(adding);
    bridge.gaps += positions ? 0 : 1;
    if (positions)
      bridge.positions.insert(bridge.positions.end(), positions->begin(), positions->end());
  });
  return bridge;
}

}  // namespace pounce::snails::proof
