// A `PlaneSpace` stores a set of planes. It shares the work on them among threads, and collects
// unused tiles when the store is full.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maze/effort.hpp"
#include "maze/planes/operations.hpp"
#include "parallel/thread_pool.hpp"

namespace pounce::maze {

class PlaneSpace;

/// The base of any object that keeps planes. The space asks its owners which planes are in use
/// before it collects garbage.
class PlaneOwner {
 public:
  using Mark = std::function<void(Plane)>;

  PlaneOwner(const PlaneOwner&) = delete;
  PlaneOwner& operator=(const PlaneOwner&) = delete;

  /// Names each plane that must outlive a collection.
  virtual void markRoots(const Mark& mark) const = 0;
  /// Drops planes that can be worked out again. Returns false if there are none.
  virtual bool evictPlanes() { return false; }
  /// Estimates the fraction of its planes that the owner has made so far, from 0 to 1.
  virtual double fractionDone() const = 0;

 protected:
  explicit PlaneOwner(PlaneSpace& space);
  ~PlaneOwner();
  PlaneSpace& space() const { return space_; }

 private:
  PlaneSpace& space_;
};

class PlaneSpace {
 public:
  using Task = std::function<void(PlaneOperations&, std::size_t)>;

  /// `planes` is about how many will be held at once.
  PlaneSpace(Effort& effort, const Grid& grid, const CellTest& isFloor, const CellTest& isStuck,
             std::size_t planes);

  Effort& effort() const { return effort_; }

  /// Runs tasks 0 to `count` - 1 in any order. A task that fills the store is run again after a
  /// garbage collection. So a task must write its result last, and to a place that some owner's
  /// `markRoots` covers.
  void run(std::size_t count, const Task& task);

  bool contains(Plane plane, Cell cell) const;

  /// Throws `ResourceError` with a guess at what the whole work would need.
  void refuse() const;

 private:
  friend class PlaneOwner;

  void collect();
  void collectOrGrow(bool stuck);

  Effort& effort_;
  MemoryTracker& memory_;
  std::optional<ThreadPool> pool_;
  std::size_t workers_;
  Reservation fixedReservation_;
  Reservation storeReservation_;
  Layout layout_;
  TileStore store_;
  std::vector<PlaneOperations> operations_;
  std::vector<PlaneOwner*> owners_;
  std::vector<std::uint8_t> finished_;
  /// Once more tiles than this are in use, the owners are asked to evict planes instead of letting
  /// the store grow.
  std::size_t ampleTiles_;
};

}  // namespace pounce::maze
