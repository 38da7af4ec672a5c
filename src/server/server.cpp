// From HTTP to the page's files and the API, and back.
#include "server/server.hpp"

#include <fmt/format.h>

#include <future>
#include <system_error>
#include <vector>

#include "api/error.hpp"
#include "api/service.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "server/guard.hpp"
#include "server/http.hpp"
#include "server/job_queue.hpp"
#include "server/job_stream.hpp"
#include "server/limits.hpp"
#include "server/page.hpp"
#include "server/runtimes.hpp"

namespace pounce::server {
namespace {

constexpr std::string_view apiPrefix = "/api/v1/";
constexpr std::string_view runtimesPrefix = "/runtimes/";
/// Enough that both queues can be full and quick requests are still answered.
constexpr int connectionThreads = 2 * limits::admittedJobs + 8;

Headers headersFor(std::string_view mediaType) {
  return {{"Content-Type", std::string(mediaType)},
          {"Content-Security-Policy",
           "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:; "
           "frame-src 'self'; style-src 'self'; img-src 'self'; "
           "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
           "frame-ancestors 'none'"},
          {"X-Content-Type-Options", "nosniff"},
          {"Cross-Origin-Resource-Policy", "same-origin"},
          {"Referrer-Policy", "same-origin"},
          {"Cache-Control", "no-cache"}};
}

Headers headersForFile(const PageFile& file, std::string_view urlPath) {
  Headers headers = headersFor(file.mediaType);
  // The frame in which solutions run states a policy of its own, which allows no request.
  if (urlPath == "/practise/sandbox.html") {
    headers["Content-Security-Policy"] = "frame-ancestors 'self'";
  }
  return headers;
}

void refuse(HttpExchange& exchange, const api::Error& error, Headers headers = {}) {
  headers.merge(headersFor("application/json"));
  exchange.respond(static_cast<int>(error.status()), headers, error.jsonText());
}

}  // namespace

struct Server::State {
  explicit State(const Options& options)
      : acceptor(options.port),
        command(options.command),
        jobMemory(options.memory != 0 ? options.memory : memoryOf({}) / limits::runningJobs),
        service({options.tables, [this] { return snailsJobs.size() + mazeJobs.size(); },
                 options.proof}) {}

  /// Answers one client after another, until the acceptor fails.
  void serve() {
    while (true) {
      const Socket socket = acceptor.accept();
      HttpExchange exchange(socket);
      try {
        if (const std::optional<RequestHead> head = exchange.readHead()) answer(*head, exchange);
      } catch (const std::exception&) {
        refuse(exchange, api::Error::current());
      }
    }
  }

  /// The files that are not built into the program.
  std::optional<std::string> textAt(std::string_view path) const {
    if (path == "/command.txt") return command;
    if (!path.starts_with(runtimesPrefix)) return {};
    return runtimeFile(runtimes, path.substr(runtimesPrefix.size()));
  }

  /// The body is read only after the host, the path and the method have been checked.
  void answer(const RequestHead& head, HttpExchange& exchange) {
    requireOwnSite(head.host, head.origin);
    const std::optional<std::string> made = textAt(head.path);
    std::optional<PageFile> file = pageFileAt(head.path);
    if (made) file = {*made, mediaTypeOf(head.path)};
    const std::string route =
        head.path.starts_with(apiPrefix) ? head.path.substr(apiPrefix.size()) : "";
    if (!file && !api::Service::hasRoute(route)) {
      throw api::Error(api::Status::notFound, "there is nothing at " + quote(head.path));
    }
    const std::string method = !file && api::Service::takesBody(route) ? "POST" : "GET";
    if (method != (head.method == "HEAD" ? "GET" : head.method)) {
      return refuse(exchange, {api::Status::wrongMethod, head.path + " takes " + method},
                    {{"Allow", method}});
    }
    if (file) return exchange.respond(200, headersForFile(*file, head.path), file->bytes);

    const auto reply = service.answer(route, method == "POST" ? exchange.readBody() : "");
    if (const auto* job = std::get_if<api::Job>(&reply)) return answerJob(*job, exchange);
    exchange.respond(200, headersFor("application/json"), std::get<std::string>(reply));
  }

  void answerJob(const api::Job& job, HttpExchange& exchange) {
    const auto send = [&](const std::string& lines) { return exchange.sendChunk(lines); };
    std::string lastLines;
    {
      JobQueue::Ticket ticket(job.topic == api::Topic::snails ? snailsJobs : mazeJobs);
      exchange.beginChunks(headersFor("application/x-ndjson"));
      lastLines = streamJob(job, ticket, jobMemory, send);
    }
    if (!lastLines.empty() && send(lastLines)) send("");
  }

  Acceptor acceptor;
  std::string command;
  std::filesystem::path runtimes = defaultRuntimesFolder();
  std::uint64_t jobMemory;
  JobQueue snailsJobs;
  JobQueue mazeJobs;
  api::Service service;
};

Server::Server(const Options& options) : state_(std::make_unique<State>(options)) {}

Server::~Server() = default;

std::string Server::address() const {
  return fmt::format("http://127.0.0.1:{}/", state_->acceptor.port());
}

void Server::run() {
  // These are plain threads and not a `ThreadPool`, since they mostly wait for clients.
  std::vector<std::future<void>> threads;
  const auto serve = [this] {
    try {
      state_->serve();
    } catch (...) {
      state_->acceptor.shutDown();
      throw;
    }
  };
  try {
    for (int i = 0; i < connectionThreads; ++i) {
      threads.push_back(std::async(std::launch::async, serve));
    }
  } catch (const std::system_error& error) {
    state_->acceptor.shutDown();
    throw ResourceError(fmt::format("cannot start the server's threads: {}", error.what()));
  }
  for (std::future<void>& thread : threads) thread.get();
}

}  // namespace pounce::server
