// Carries what one block has newly lost to the blocks from which the attacker can move there, in
// this process and in the rest of the team. It is all that blocks ever tell each other.
#pragma once

#include <atomic>
#include <mutex>

#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/team.hpp"

namespace pounce::snails::retrograde {

/// A message with lost words of one block. It is kept until its last reader lets go of it.
class LossMessage {
 public:
  explicit LossMessage(std::shared_ptr<const Message> message) : message_(std::move(message)) {}
  static Message write(std::size_t block, const LostWords& lost);

  std::size_t block() const;
  LostWords lost() const;

 private:
  std::shared_ptr<const Message> message_;
};

/// Any number of threads may use it at once, but for `endRound`.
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

  /// Waits until all members have ended the round and their messages are here, with calls of
  /// `makeRoom` as needed. Returns whether any of them wrote one.
  bool endRound(const std::function<void()>& makeRoom);

 private:
  /// Shared with the messages, which the team may hold for longer than this lives.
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
  std::array<Ends, 2> ends_;  ///< By round, odd or even: no member is more than one ahead.
};

}  // namespace pounce::snails::retrograde
