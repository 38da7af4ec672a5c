// One JSON request in, one answer out; docs/api.md describes the routes. All work is done on the
// caller's thread, with as many more as its `Budget` allows.
#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "pounce/budget.hpp"

namespace pounce::snails {
class Proof;
}

namespace pounce::api {

struct Options {
  std::filesystem::path tables;
  /// For `status`: the jobs that the transport has running or waiting.
  std::function<int()> countJobs = [] { return 0; };
  std::filesystem::path proof{};  ///< A folder, which may be filled while the service runs.
  /// In a browser, the proof is fetched from the site. If set, this is used instead of `proof`.
  std::shared_ptr<const snails::Proof> fetchedProof{};
  /// False in a browser, where no command can be run to build tables or the proof.
  bool isInstalled = true;
};

/// Lets a transport keep one game's long work from holding up the other's.
enum class Topic { snails, maze };

/// A checked request whose work may take long. It must not outlive its `Service`.
struct Job {
  /// Takes a line {"update": ...}.
  using OnUpdate = std::function<void(const std::string&)>;

  Topic topic;
  /// Returns the line {"result": ...} or {"error": ...}. Throws only `Cancelled`, after a stop
  /// request. A caller with one thread can request the stop from its progress callback.
  std::function<std::string(const Budget&, const OnUpdate&)> run;
};

/// The line {"progress": ...}.
std::string progressLine(const Progress& progress);

struct ServiceState;

/// Any number of threads may ask at once.
class Service {
 public:
  explicit Service(const Options& options);
  ~Service();

  static bool hasRoute(std::string_view route);
  /// Throws `Error` if there is no such route.
  static bool takesBody(std::string_view route);

  /// The answer of a route such as "maze/solve" as JSON text, or the job that will make it.
  /// Throws only `Error`; a bad request is found here, before any job.
  std::variant<std::string, Job> answer(std::string_view route, std::string_view body);

 private:
  std::unique_ptr<ServiceState> state_;
};

}  // namespace pounce::api
