#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>

#include "snails/retrograde/material.hpp"

namespace pounce::snails::retrograde {

/// A file for each material, opened when it is first needed. Safe from any number of threads.
template <class File>
class LazyFiles {
 public:
  bool has(Material material) const { return slots_[material.id()].present; }
  void notePresent(Material material) { slots_[material.id()].present = true; }

  /// Returns null if the file is missing, and finds that out without a lock or the disk. `open`
  /// must return null if the file has been deleted.
  template <class Open>
  const File* find(Material material, const Open& open) {
    Slot& slot = slots_[material.id()];
    if (!slot.present) return nullptr;
    return slot.open ? slot.file.get() : add(material, open);
  }

  /// Keeps what `open` gives, unless the material's file is open already.
  template <class Open>
  const File* add(Material material, const Open& open) {
    Slot& slot = slots_[material.id()];
    const std::scoped_lock lock(opening_);
    if (!slot.open) {
      slot.file = open();
      slot.open = slot.file != nullptr;
      slot.present = slot.file != nullptr;
    }
    return slot.file.get();
  }

 private:
  struct Slot {
    std::atomic<bool> present = false;
    std::atomic<bool> open = false;  ///< Once this is set, `file` never changes.
    std::unique_ptr<File> file;
  };

  std::array<Slot, Material::idCount> slots_;
  std::mutex opening_;
};

}  // namespace pounce::snails::retrograde
