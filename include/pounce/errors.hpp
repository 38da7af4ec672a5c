#pragma once

#include <stdexcept>

namespace pounce {

/// The input is malformed or impossible. The message names the place and the cause.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// The work would pass a stated limit or its memory budget, or the disk failed it.
class ResourceError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A stored file is damaged, cut short or in a newer format. The message names the file.
class DamagedFileError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The work was stopped through `Budget::stop`.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

}  // namespace pounce
