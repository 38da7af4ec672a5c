#pragma once

#include <barrier>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "snails/retrograde/team.hpp"

namespace pounce::snails::tables {

/// A member of a team whose members are threads, so that the sanitizers see a team at work.
class ThreadTeam : public retrograde::Team {
 public:
  static void run(int members, const std::function<void(retrograde::Team&)>& work) {
    Shared shared(members);
    std::vector<std::jthread> threads;
    threads.reserve(members);
    for (int rank = 0; rank < members; ++rank) {
      threads.emplace_back([&, rank] {
        ThreadTeam member(shared, rank);
        work(member);
      });
    }
  }

  int size() const override { return static_cast<int>(shared_.queues.size()); }
  int rank() const override { return rank_; }

  void sum(std::span<std::uint64_t> values) override {
    shared_.terms[rank_].assign(values.begin(), values.end());
    shared_.barrier.arrive_and_wait();
    for (std::size_t i = 0; i < values.size(); ++i) {
      values[i] = 0;
      for (const retrograde::Message& terms : shared_.terms) values[i] += terms.at(i);
    }
    shared_.barrier.arrive_and_wait();
  }
  void send(int member, const std::shared_ptr<const retrograde::Message>& message) override {
    const std::scoped_lock lock(shared_.mutex);
    shared_.queues[member].push_back(message);
  }
  std::optional<retrograde::Message> receive() override {
    const std::scoped_lock lock(shared_.mutex);
    auto& queue = shared_.queues[rank_];
    if (queue.empty()) return std::nullopt;
    retrograde::Message message = *queue.front();
    queue.pop_front();
    return message;
  }

 private:
  struct Shared {
    explicit Shared(int members) : barrier(members), terms(members), queues(members) {}

    std::barrier<> barrier;
    std::vector<retrograde::Message> terms;
    std::mutex mutex;
    std::vector<std::deque<std::shared_ptr<const retrograde::Message>>> queues;
  };

  ThreadTeam(Shared& shared, int rank) : shared_(shared), rank_(rank) {}

  Shared& shared_;
  int rank_;
};

}  // namespace pounce::snails::tables
