#include "snails/retrograde/mail.hpp"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <thread>
#include <utility>

namespace pounce::snails::retrograde {
namespace {

/// A letter has these, then the snails, then the words' numbers. A round's end is shorter.
enum LetterWord : std::size_t { slabAt, victimAt, countAt, letterHead };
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

Message Letter::write(std::size_t slab, std::optional<Kind> victim, const LostWords& lost) {
  const std::size_t count = lost.words.size();
  Message message(letterHead + count + std::max((count + 1) / 2, lineWords));
  message[slabAt] = slab;
  message[victimAt] = static_cast<std::uint64_t>(victim.value_or(Kind::snail));
  message[countAt] = count;
  std::ranges::copy(lost.snails, &message[letterHead]);
  std::memcpy(&message[letterHead + count], lost.words.data(), lost.words.size_bytes());
  return message;
}

std::size_t Letter::slab() const { return (*message_)[slabAt]; }

std::optional<Kind> Letter::victim() const {
  const auto kind = static_cast<Kind>((*message_)[victimAt]);
  return kind == Kind::snail ? std::nullopt : std::optional(kind);
}

LostWords Letter::lost() const {
  const auto count = static_cast<std::size_t>((*message_)[countAt]);
  const std::uint64_t* snails = message_->data() + letterHead;
  return {{reinterpret_cast<const std::uint32_t*>(snails + count), count}, {snails, count}};
}

Mail::Mail(const Columns& columns, Team& team, std::uint64_t room)
    : columns_(columns),
      team_(team),
      shares_(columns.size(), team.size()),
      room_(room),
      boxes_(columns.size()) {}

std::vector<std::uint32_t> Mail::readersOf(std::size_t slab) const {
  std::vector<std::uint32_t> readers{static_cast<std::uint32_t>(slab)};
  for (const Columns::Step& step : columns_.stepsOf(slab)) readers.push_back(step.target.column);
  std::sort(readers.begin(), readers.end());
  readers.erase(std::unique(readers.begin(), readers.end()), readers.end());
  return readers;
}

void Mail::deliver(const Letter& letter, const std::vector<std::uint32_t>& readers) {
  for (const std::uint32_t reader : readers) {
    if (shares_.ownerOf(reader) == team_.rank()) boxes_[reader].push_back(letter);
  }
}

void Mail::post(std::size_t slab, std::optional<Kind> victim, const LostWords& lost) {
  if (lost.words.empty()) return;
  const auto message = counted(Letter::write(slab, victim, lost), written_);
  const std::vector<std::uint32_t> readers = readersOf(slab);
  std::vector<int> members{team_.rank()};
  const std::scoped_lock lock(mutex_);
  wrote_ = true;
  deliver(Letter(message), readers);
  for (const std::uint32_t reader : readers) {
    const int owner = shares_.ownerOf(reader);
    if (std::ranges::count(members, owner) > 0) continue;
    members.push_back(owner);
    team_.send(owner, message);
  }
}

bool Mail::hasLetters(std::size_t slab) {
  const std::scoped_lock lock(mutex_);
  return !boxes_[slab].empty();
}

std::vector<Letter> Mail::collect(std::size_t slab) {
  const std::scoped_lock lock(mutex_);
  return std::exchange(boxes_[slab], {});
}

void Mail::exchange() {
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
      const Letter letter(counted(std::move(*message), received_));
      deliver(letter, readersOf(letter.slab()));
    }
  }
}

bool Mail::endRound(const std::function<void()>& makeRoom) {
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
