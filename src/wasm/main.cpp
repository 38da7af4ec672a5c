// The API for a web worker: a request in, lines out. web/site/workers/worker.js is the other half.
#include <emscripten.h>

#include <chrono>

#include "api/error.hpp"
#include "api/service.hpp"
#include "pounce/errors.hpp"

// clang-format off
EM_JS(void, postLine, (const char* line), { Module.onLine(UTF8ToString(line)); });
EM_JS(void, announceJob, (), { Module.onJob(); });
EM_JS(bool, isCancelled, (), { return Module.isCancelled(); });
// clang-format on

namespace pounce::wasm {
namespace {

/// Throws `Cancelled`.
std::string lastLineOf(const api::Job& job) {
  using Clock = std::chrono::steady_clock;
  constexpr std::chrono::milliseconds betweenReports(50);
  std::stop_source stop;
  Clock::time_point nextReport = Clock::now() + betweenReports;
  const auto report = [&](const Progress& progress) {
    if (Clock::now() < nextReport) return;
    postLine(api::progressLine(progress).c_str());
    if (isCancelled()) stop.request_stop();
    nextReport = Clock::now() + betweenReports;
  };
  announceJob();
  return job.run({.threads = 1, .stop = stop.get_token(), .onProgress = report},
                 [](const std::string& update) { postLine(update.c_str()); });
}

}  // namespace

/// Returns the last line, which lasts until the next call. A quick route's answer is a `result`
/// too.
extern "C" EMSCRIPTEN_KEEPALIVE const char* answer(const char* route, const char* body) {
  static std::string line;
  try {
    static api::Service service({.tables = "/tables", .isInstalled = false});
    const auto reply = service.answer(route, body);
    const auto* job = std::get_if<api::Job>(&reply);
    line = job ? lastLineOf(*job) : R"({"result":)" + std::get<std::string>(reply) + '}';
  } catch (const std::exception&) {
    line = api::Error::current().jsonText();
  }
  return line.c_str();
}

}  // namespace pounce::wasm
