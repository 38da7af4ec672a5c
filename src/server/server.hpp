// The page and its API, served to this machine alone. docs/api.md describes the routes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

namespace pounce::server {

struct Options {
  int port = 0;  ///< 0 picks a free one.
  std::filesystem::path tables;
  std::filesystem::path proof;
  std::uint64_t memory = 0;  ///< For one maze; 0 means an eighth of the machine's.
  /// The shell command, without `--port`, that the page suggests for restarting this server.
  std::string command = "pounce serve";
};

class Server {
 public:
  /// Listens at once. Throws `ResourceError` if the port cannot be had.
  explicit Server(const Options& options);
  ~Server();

  /// "http://127.0.0.1:1728/"
  std::string address() const;
  /// Answers requests until the process ends.
  void run();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pounce::server
