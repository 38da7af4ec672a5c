#include "snails/uci/fallback_engine.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <tuple>

#include "pounce/errors.hpp"

namespace pounce::snails::uci {
namespace {

auto fixedInEngine(const UciOptions& options) {
  return std::tie(options.hashMegabytes, options.threads, options.skill, options.moveOverhead,
                  options.tablesPath, options.perfect, options.proofPath);
}

EngineOptions engineOptionsOf(const UciOptions& options) {
  EngineOptions engineOptions{.hashMegabytes = static_cast<std::size_t>(options.hashMegabytes),
                              .threads = options.threads,
                              .skill = options.skill,
                              .seed = std::random_device()(),
                              .moveOverhead = std::chrono::milliseconds(options.moveOverhead),
                              .proof = options.proof()};
  if (!options.tablesPath.empty()) engineOptions.tables = options.tablesPath;
  return engineOptions;
}

}  // namespace

void FallbackEngine::prepare(const UciOptions& options) {
  if (!options_ || fixedInEngine(*options_) != fixedInEngine(options)) {
    engine_.reset();
    engineOptions_ = engineOptionsOf(options);
  } else if (engine_ && options_->clearings != options.clearings) {
    engine_->clear();
  }
  options_ = options;
  while (!engine_) {
    try {
      engine_.emplace(engineOptions_);
    } catch (const std::exception& error) {
      fallBack(error);
    }
  }
}

Analysis FallbackEngine::search(const Game& game, const SearchLimits& limits) {
  while (true) {
    try {
      return engine_->search(game, limits);
    } catch (const std::exception& error) {
      fallBack(error);
      prepare(*options_);
    }
  }
}

void FallbackEngine::fallBack(const std::exception& error) {
  // Perfect play has no fallback.
  if (engineOptions_.proof) throw;
  const EngineOptions modest;
  const bool isOfTables = dynamic_cast<const DamagedFileError*>(&error) != nullptr ||
                          dynamic_cast<const InputError*>(&error) != nullptr;
  if (!isOfTables &&
      (engineOptions_.hashMegabytes > modest.hashMegabytes || engineOptions_.threads > 1)) {
    engineOptions_.hashMegabytes = std::min(engineOptions_.hashMegabytes, modest.hashMegabytes);
    engineOptions_.threads = 1;
    output_.infoString(fmt::format("{}; going on with Hash {} and one thread", error.what(),
                                   engineOptions_.hashMegabytes));
  } else if (engineOptions_.tables) {
    engineOptions_.tables.reset();
    output_.infoString(fmt::format("{}; going on without tables", error.what()));
  } else {
    throw;
  }
  engine_.reset();
}

}  // namespace pounce::snails::uci
