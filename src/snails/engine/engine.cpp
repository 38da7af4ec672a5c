#include "pounce/engine.hpp"

#include <fmt/format.h>

#include "pounce/errors.hpp"
#include "snails/engine/network.hpp"
#include "snails/engine/threads.hpp"

namespace pounce::snails {
namespace {

constexpr int mostSearchThreads = 1024;

EngineOptions checkedOptions(const EngineOptions& options) {
  if (options.hashMegabytes == 0) throw InputError("the hash must be at least 1 MiB");
  if (options.threads < 1 || options.threads > mostSearchThreads) {
    throw InputError(fmt::format("the number of threads must be from 1 to {}, not {}",
                                 mostSearchThreads, options.threads));
  }
  if (options.skill < 0 || options.skill > EngineOptions::fullSkill) {
    throw InputError(fmt::format("the skill must be from 0 to {}, not {}", EngineOptions::fullSkill,
                                 options.skill));
  }
  if (options.moveOverhead.count() < 0) {
    throw InputError(fmt::format("the move overhead must be 0 ms or more, not {}",
                                 options.moveOverhead.count()));
  }
  return options;
}

void checkLimits(const SearchLimits& limits) {
  if (limits.contempt < 0 || limits.contempt > SearchLimits::mostContempt) {
    throw InputError(fmt::format("the contempt must be from 0 to {}, not {}",
                                 SearchLimits::mostContempt, limits.contempt));
  }
}

}  // namespace

struct Engine::State : SearchThreads {
  using SearchThreads::SearchThreads;
};

Engine::Engine(const EngineOptions& options)
    : state_(std::make_unique<State>(checkedOptions(options), &Network::builtIn(),
                                     Oracle::open(options))) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

Analysis Engine::search(const Game& game, const SearchLimits& limits) {
  checkLimits(limits);
  return state_->search(game, limits);
}

Analysis Engine::analyse(const Game& game, const SearchLimits& limits, const Budget& budget) {
  checkLimits(limits);
  return state_->analyse(game, limits, budget);
}

void Engine::requireSafeReplies(const Game& game) { state_->requireSafeReplies(game); }

void Engine::clear() { state_->clear(); }

}  // namespace pounce::snails
