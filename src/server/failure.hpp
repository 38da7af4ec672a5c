// Every way in which a request can fail, as an HTTP status and a sentence.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace pounce::server {

enum class Status : std::uint16_t {
  badInput = 400,
  forbidden = 403,
  notFound = 404,
  wrongMethod = 405,
  tooSlow = 408,
  tooLarge = 413,
  pastLimit = 422,
  headTooLarge = 431,
  internal = 500,
  busy = 503,
};

class Failure : public std::runtime_error {
 public:
  Failure(Status status, const std::string& message)
      : std::runtime_error(message), status_(status) {}

  /// The exception that is being handled.
  static Failure current();

  int status() const { return static_cast<int>(status_); }
  /// {"error":{"status":400,"message":"..."}}
  std::string jsonText() const;

 private:
  Status status_;
};

}  // namespace pounce::server
