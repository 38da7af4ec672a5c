#include "snails/retrograde/kernel/inboxes.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <thread>
#include <utility>

namespace pounce::snails::retrograde {
namespace {

/// A message of losses begins with the words of `LossWord`. The sets of the snail's cells follow,
/// and then the numbers of the lost words. A message that ends a round has only the words of
/// `EndWord`, so its length tells it apart.
enum LossWord : std::size_t { blockAt, countAt, messageHead };
enum EndWord : std::size_t { roundAt, wroteAt, endWords };

/// Counts the message in `bytes` for as long as it lives.
std::shared_ptr<const Message> counted(Message message,
                                       const std::shared_ptr<std::atomic<std::uint64_t>>& bytes) {
  constexpr std::size_t forItsReaders = 512;
  const std::uint64_t size = message.size() * sizeof(std::uint64_t) + forItsReaders;
  *bytes += size;
  return {new Message(std::move(message)), [bytes, size](const Message* held) {
            delete held;
            *bytes -= size;
          }};
}

}  // namespace

Message LossMessage::write(std::size_t block, const LostWords& lost) {
  const std::size_t count = lost.words.size();
  Message message(messageHead + count + std::max((count + 1) / 2, lineWords));
  message[blockAt] = block;
  message[countAt] = count;
  std::ranges::copy(lost.snails, &message[messageHead]);
  std::memcpy(&message[messageHead + count], lost.words.data(), lost.words.size_bytes());
  return message;
}

std::size_t LossMessage::block() const { return (*message_)[blockAt]; }

LostWords LossMessage::lost() const {
  const auto count = static_cast<std::size_t>((*message_)[countAt]);
  const std::uint64_t* snails = message_->data() + messageHead;
  return {{reinterpret_cast<const std::uint32_t*>(snails + count), count}, {snails, count}};
}

Inboxes::Inboxes(const Columns& columns, Team& team, std::uint64_t room)
    : columns_(columns),
      team_(team),
      shares_(columns.size(), team.size()),
      room_(room),
      boxes_(columns.size()) {}

void Inboxes::deliver(const LossMessage& message, const std::vector<std::uint32_t>& readers) {
  for (const std::uint32_t reader : readers) {
    if (shares_.ownerOf(reader) == team_.rank()) boxes_[reader].push_back(message);
  }
}

void Inboxes::post(std::size_t block, const LostWords& lost) {
  if (lost.words.empty()) return;
  const auto message = counted(LossMessage::write(block, lost), written_);
  const std::vector<std::uint32_t> readers = columns_.neighboursOf(block);
  std::vector<int> members{team_.rank()};
  const std::scoped_lock lock(mutex_);
  wrote_ = true;
  deliver(LossMessage(message), readers);
  for (const std::uint32_t reader : readers) {
    const int owner = shares_.ownerOf(reader);
    if (std::ranges::count(members, owner) > 0) continue;
    members.push_back(owner);
    team_.send(owner, message);
  }
}

bool Inboxes::hasMessages(std::size_t block) {
  const std::scoped_lock lock(mutex_);
  return !boxes_[block].empty();
}

std::vector<LossMessage> Inboxes::collect(std::size_t block) {
  const std::scoped_lock lock(mutex_);
  return std::exchange(boxes_[block], {});
}

void Inboxes::exchange() {
  if (team_.size() == 1) return;
  const std::scoped_lock lock(mutex_);
  team_.progress();
  while (*received_ <= room_) {
    std::optional<Message> message = team_.receive();
    if (!message) return;
    if (message->size() == endWords) {
      Ends& ends = ends_[(*message)[roundAt] % 2];
      ++ends.count;
      ends.anyWrote = ends.anyWrote || (*message)[wroteAt] != 0;
    } else {
      const LossMessage losses(counted(std::move(*message), received_));
      deliver(losses, columns_.neighboursOf(losses.block()));
    }
  }
}

bool Inboxes::endRound(const std::function<void()>& makeRoom) {
  const auto end = std::make_shared<const Message>(Message{round_, wrote_ ? 1U : 0U});
  for (int member = 0; member < team_.size(); ++member) {
    if (member != team_.rank()) team_.send(member, end);
  }
  Ends& ends = ends_[round_++ % 2];
  for (exchange(); ends.count < team_.size() - 1; exchange()) {
    if (*received_ > room_) {
      makeRoom();
    } else {
      std::this_thread::sleep_for(std::chrono::microseconds(20));
    }
  }
  const bool wrote = std::exchange(wrote_, false);
  return std::exchange(ends, {}).anyWrote || wrote;
}

}  // namespace pounce::snails::retrograde
