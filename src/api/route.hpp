// A route as plain data: JSON in, JSON out.
#pragma once

#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "api/maze/cache.hpp"
#include "api/request_body.hpp"
#include "api/service.hpp"
#include "json/json.hpp"
#include "pounce/tables.hpp"

namespace pounce::api {

/// The state that outlives a request. No answer depends on earlier requests.
struct ServiceState {
  Options options;
  snails::Tables tables{options.tables};
  MazeCache solvedMazes{};
};

/// What a running job is given.
struct JobControl {
  Budget budget;
  /// Sends a partial result.
  std::function<void(Json)> update;
};

/// The work of a `Job`.
struct Task {
  Topic topic;
  std::function<Json(const JobControl&)> run;
};

/// A route checks the whole body before it makes a task, so that bad input never waits its turn.
using Reply = std::variant<Json, Task>;

struct Route {
  std::string name;
  std::vector<std::string> keys;  ///< The keys that a request's body may hold.
  Reply (*answer)(const RequestBody&, ServiceState&);
};

std::vector<Route> statusRoutes();
std::vector<Route> refereeRoutes();
std::vector<Route> engineRoutes();
std::vector<Route> puzzleRoutes();
std::vector<Route> mazeReadRoutes();
std::vector<Route> mazeSolveRoutes();
std::vector<Route> mazeGameRoutes();

}  // namespace pounce::api
