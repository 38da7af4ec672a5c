// Carries a block's new losses to the blocks from which the attacker can move into it, whichever
// member of the team owns them. Blocks communicate in no other way.
#pragma once

#include <atomic>
#include <mutex>

#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/team.hpp"

namespace pounce::snails::retrograde {

/// A message with the lost words of one block. It is freed when its last reader is done with it.
class LossMessage {
 public:
  explicit LossMessage(std::shared_ptr<const Message> message) : message_(std::move(message)) {}
  static Message write(std::size_t block, const LostWords& lost);

  std::size_t block() const;
  LostWords lost() const;

 private:
  std::shared_ptr<const Message> message_;
};

/// Any number of threads may use it at once, except that `endRound` must be called alone.
class Inboxes {
 public:
  /// The messages that this member writes may take `room` bytes, and so may those that it receives.
  Inboxes(const Columns& columns, Team& team, std::uint64_t room);

  /// While this is false, messages should be collected and none written.
  bool hasRoom() const { return *written_ <= room_ && *received_ <= room_; }
  void post(std::size_t block, const LostWords& lost);
  bool hasMessages(std::size_t block);
  std::vector<LossMessage> collect(std::size_t block);
  /// Sends and receives what it can without waiting.
  void exchange();

  /// Waits until all members have ended the round and their messages have arrived. It calls
  /// `makeRoom` whenever received messages fill the room. Returns whether any member wrote a
  /// message.
  bool endRound(const std::function<void()>& makeRoom);

 private:
  /// A count of bytes that the messages share, since the team may hold them after this is
  /// destroyed.
  using Bytes = std::shared_ptr<std::atomic<std::uint64_t>>;
  /// What the other members have said of a round.
  struct Ends {
    int count = 0;
    bool anyWrote = false;
  };

  void deliver(const LossMessage& message, const std::vector<std::uint32_t>& readers);

  const Columns& columns_;
  Team& team_;
  Shares shares_;
  std::uint64_t room_;
  Bytes written_ = std::make_shared<std::atomic<std::uint64_t>>(0);
  Bytes received_ = std::make_shared<std::atomic<std::uint64_t>>(0);

  std::mutex mutex_;
  std::vector<std::vector<LossMessage>> boxes_;
  std::uint64_t round_ = 0;
  bool wrote_ = false;
  /// One for even rounds and one for odd, since no member is more than one round ahead.
  std::array<Ends, 2> ends_;
};

}  // namespace pounce::snails::retrograde
