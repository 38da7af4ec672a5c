#pragma once

#include <memory>
#include <mutex>

#include "pounce/maze.hpp"

namespace pounce::server {

/// Remembers the maze that was solved last, since every turn of a game asks about the same one.
class MazeCache {
 public:
  std::shared_ptr<const maze::SolvedMaze> solved(const maze::Puzzle& puzzle, const Budget& budget) {
    std::unique_lock lock(mutex_);
    if (solved_ && puzzle_ == puzzle) return solved_;
    solved_.reset();
    lock.unlock();
    auto fresh = std::make_shared<const maze::SolvedMaze>(puzzle, budget);
    maze::Puzzle key = puzzle;
    lock.lock();
    puzzle_ = std::move(key);
    return solved_ = std::move(fresh);
  }

 private:
  std::mutex mutex_;
  maze::Puzzle puzzle_;
  std::shared_ptr<const maze::SolvedMaze> solved_;
};

}  // namespace pounce::server
