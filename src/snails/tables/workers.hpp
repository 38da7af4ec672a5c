#pragma once

#include <cstddef>
#include <functional>
#include <memory>

#include "pounce/budget.hpp"

namespace pounce::snails::tables {

/// The threads of a budget, which must outlive this.
class Workers {
 public:
  explicit Workers(const Budget& budget);
  ~Workers();

  /// Calls `work(begin, end)` on ranges of at most `grain` that together are 0 to `count`.
  /// Reports progress if given a `stage`, and throws `Cancelled` after a stop request.
  void share(std::size_t count, std::size_t grain,
             const std::function<void(std::size_t, std::size_t)>& work,
             std::string_view stage = {}) const;

  const Budget& budget() const { return budget_; }

 private:
  struct Arena;
  const Budget& budget_;
  std::unique_ptr<Arena> arena_;
};

}  // namespace pounce::snails::tables
