// The processes that solve a phase together. Each owns a share of the blocks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pounce::snails::retrograde {

using Message = std::vector<std::uint64_t>;

/// The base class is a team of one, and MPI overrides it. No two threads may call it at once.
class Team {
 public:
  virtual ~Team() = default;
  static Team& alone() {
    static Team team;
    return team;
  }

  virtual int size() const { return 1; }
  virtual int rank() const { return 0; }
  bool leads() const { return rank() == 0; }

  /// Every member calls it, and each gets the sums over all.
  virtual void sum(std::span<std::uint64_t> /*values*/) {}
  std::uint64_t sumOf(std::uint64_t value) {
    sum({&value, 1});
    return value;
  }
  /// Returns once every member has called it.
  void meet() { sumOf(0); }
  /// Returns at once, and holds the message until it is sent. Messages to one member arrive in
  /// order.
  virtual void send(int /*member*/, const std::shared_ptr<const Message>& /*message*/) {}
  /// Must be called now and then, so that messages which are under way get sent.
  virtual void progress() {}
  /// Nothing if no message has arrived.
  virtual std::optional<Message> receive() { return std::nullopt; }
};

/// Deals the blocks to the members in runs of consecutive blocks. Neighbouring blocks need the same
/// sub-endgames and exchange the most messages, so long runs are good. They also take about the
/// same work, so each member gets many runs to even out the load. A run is compressed in memory
/// before it is written, which limits its length.
class Shares {
 public:
  Shares(std::size_t blocks, int members)
      : blocks_(blocks),
        members_(members),
        run_(std::clamp<std::size_t>(blocks / (32 * members_), 1, 64)) {}

  int ownerOf(std::size_t block) const { return static_cast<int>(block / run_ % members_); }
  /// The number of consecutive blocks in which each member has one run.
  std::size_t round() const { return run_ * members_; }
  /// Returns the member's blocks in order. No member has more than member 0.
  std::vector<std::uint32_t> of(int member) const {
    std::vector<std::uint32_t> own;
    for (std::uint32_t block = 0; block < blocks_; ++block) {
      if (ownerOf(block) == member) own.push_back(block);
    }
    return own;
  }

 private:
  std::size_t blocks_;
  std::size_t members_;
  std::size_t run_;
};

}  // namespace pounce::snails::retrograde
