// The API as a web worker runs it: each request is answered with lines of JSON.
// web/site/workers/worker.js calls it.
#include <emscripten.h>

#include <chrono>
#include <utility>

#include "api/error.hpp"
#include "api/service.hpp"
#include "pounce/errors.hpp"
#include "snails/proof/stored_set.hpp"
#include "wasm/pieces/piece_set.hpp"

// clang-format off
EM_JS(void, postLine, (const char* line), { Module.onLine(UTF8ToString(line)); });
EM_JS(void, announceJob, (), { Module.onJob(); });
EM_JS(bool, isCancelled, (), { return Module.isCancelled(); });
EM_JS(bool, readPiece, (const char* path, char* bytes, std::size_t size, bool fromHost), {
  const read = Module.pieces().read(UTF8ToString(path), size, Boolean(fromHost));
  if (read) HEAPU8.set(read, bytes);
  return Boolean(read);
});
EM_JS(void, acceptPiece, (const char* path), { Module.pieces().accept(UTF8ToString(path)); });
EM_JS(bool, giveUpPiece, (const char* path), {
  return Module.pieces().giveUp(UTF8ToString(path));
});
// clang-format on

namespace pounce::wasm {
namespace {

/// Runs the job, posts its progress and updates, and returns its last line. Throws `Cancelled`.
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

/// The proof that the site holds, with its pieces from the page's storage or from the host.
class SiteProof {
 public:
  explicit SiteProof(std::string_view contents)
      : contents_(Contents::parse(contents)), proof_(std::make_shared<snails::Proof>(open())) {}
  SiteProof(const SiteProof&) = delete;
  SiteProof& operator=(const SiteProof&) = delete;

  std::shared_ptr<const snails::Proof> proof() const { return proof_; }

  /// Reopens the proof if a piece could not be fetched. Its caches would otherwise go on treating
  /// that piece as covering nothing, which would weaken play.
  void forgetGaps() {
    if (std::exchange(hasGaps_, false)) *proof_ = open();
  }

 private:
  snails::Proof open() {
    return snails::proof::StoredSet::proofOf(
        std::make_shared<PieceSet>(contents_, [this](const PieceId& id) { return fetch(id); }));
  }

  /// Tries the page's storage and then the host. A stored piece is checked too, and is fetched
  /// again if it has been damaged.
  std::optional<std::string> fetch(const PieceId& id) {
    const std::string path = id.path();
    std::string bytes(id.size, '\0');
    for (const bool fromHost : {false, true}) {
      if (fromHost && isCancelled()) throw Cancelled();
      if (readPiece(path.c_str(), bytes.data(), id.size, fromHost) && PieceId::of(bytes) == id) {
        acceptPiece(path.c_str());
        return bytes;
      }
    }
    if (!giveUpPiece(path.c_str())) throw ResourceError("a piece of the proof is not here");
    hasGaps_ = true;
    return std::nullopt;
  }

  Contents contents_;
  std::shared_ptr<snails::Proof> proof_;
  bool hasGaps_ = false;
};

std::optional<SiteProof> siteProof;

}  // namespace

/// Takes the proof's contents as JSON, before the first request.
extern "C" EMSCRIPTEN_KEEPALIVE void useProof(const char* contents) { siteProof.emplace(contents); }

/// Returns the reply's last line, which stays valid until the next call. A route that answers at
/// once, without a job, has its answer wrapped as a `result` line too.
extern "C" EMSCRIPTEN_KEEPALIVE const char* answer(const char* route, const char* body) {
  static std::string line;
  try {
    static api::Service service({.tables = "/tables",
                                 .fetchedProof = siteProof ? siteProof->proof() : nullptr,
                                 .isInstalled = false});
    if (siteProof) siteProof->forgetGaps();
    const auto reply = service.answer(route, body);
    const auto* job = std::get_if<api::Job>(&reply);
    line = job ? lastLineOf(*job) : R"({"result":)" + std::get<std::string>(reply) + '}';
  } catch (const std::exception&) {
    line = api::Error::current().jsonText();
  }
  return line.c_str();
}

}  // namespace pounce::wasm
