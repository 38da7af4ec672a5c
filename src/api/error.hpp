// Every way in which a request can fail, as a number and a sentence.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace pounce::api {

/// The `status` of an error, as docs/api.md lists them. Some arise only in a transport.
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

class Error : public std::runtime_error {
 public:
  Error(Status status, const std::string& message) : std::runtime_error(message), status_(status) {}

  /// Converts the exception that is being handled. Call it only in a catch block.
  static Error current();
  static Error bodyTooLarge();

  Status status() const { return status_; }
  /// {"error":{"status":400,"message":"..."}}
  std::string jsonText() const;

 private:
  Status status_;
};

}  // namespace pounce::api
