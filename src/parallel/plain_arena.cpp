// The arena for builds without oneTBB. ThreadSanitizer needs it, because it cannot see how a
// packaged oneTBB orders its tasks and so reports them as races. Each call starts its own threads,
// which is slow but hides no synchronisation.
#include <algorithm>
#include <future>
#include <mutex>
#include <vector>

#include "parallel/arena.hpp"

namespace pounce {
namespace {

thread_local int indexInArena = 0;

}  // namespace

struct ThreadPool::Arena::State {
  int threads;
  std::mutex busy{};  ///< Callers take turns, so that no two threads have one index.
};

int ThreadPool::Arena::mostThreads() { return 16; }
int ThreadPool::Arena::threadIndex() { return indexInArena; }

ThreadPool::Arena::Arena(int threads) : state_(new State{threads}) {}
ThreadPool::Arena::~Arena() = default;

/// Unlike the oneTBB version, this must not be called from within `work`.
void ThreadPool::Arena::forEachRange(std::size_t count, std::size_t grain, const RangeWork& work) {
  const std::scoped_lock lock(state_->busy);
  // The ranges are dealt out round-robin, so that every thread gets some however they are
  // scheduled.
  const auto runShare = [&](int index) {
    indexInArena = index;
    for (std::size_t begin = index * grain; begin < count; begin += state_->threads * grain) {
      work(begin, std::min(begin + grain, count));
    }
  };
  std::vector<std::future<void>> shares;
  for (int index = 0; index < state_->threads && index * grain < count; ++index) {
    shares.push_back(std::async(std::launch::async, runShare, index));
  }
  for (std::future<void>& share : shares) share.get();
}

}  // namespace pounce
