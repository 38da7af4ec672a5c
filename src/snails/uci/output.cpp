#include "snails/uci/output.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace pounce::snails::uci {
namespace {

/// The protocol counts a mate in moves, negative for the side that suffers it.
std::string scoreWords(const Score& score) {
  if (!score.matePlies) return fmt::format("cp {}", score.value);
  const int plies = *score.matePlies;
  return fmt::format("mate {}", plies % 2 == 1 ? (plies + 1) / 2 : -plies / 2);
}

}  // namespace

void Output::line(std::string_view text) {
  const std::lock_guard lock(mutex_);
  try {
    if (!failure_) write_(text);
  } catch (...) {
    failure_ = std::current_exception();
  }
}

void Output::infoString(std::string_view text) { line("info string " + printable(text)); }

void Output::error(const std::exception& error) {
  infoString(fmt::format("error: {}", error.what()));
  const std::lock_guard lock(mutex_);
  if (!error_) error_ = std::current_exception();
}

void Output::info(const Position& position, const Analysis& analysis) {
  if (analysis.lines.empty()) {
    return line(position.threats() != 0 ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
  }
  int rank = 0;
  for (const Variation& variation : analysis.lines) {
    std::string text = fmt::format(
        "info depth {} multipv {} score {} nodes {} nps {} tbhits {} time {} pv", analysis.depth,
        ++rank, scoreWords(variation.score), analysis.nodes,
        nodesPerSecond(analysis.nodes, analysis.time), analysis.tableHits, analysis.time.count());
    for (const Move move : variation.moves) text += ' ' + toString(move);
    line(text);
  }
}

void Output::bestMove(const Analysis& analysis) {
  std::string text = "bestmove " + (analysis.bestMove ? toString(*analysis.bestMove) : "(none)");
  for (const Variation& variation : analysis.lines) {
    if (variation.moves[0] != analysis.bestMove || variation.moves.size() < 2) continue;
    text += " ponder " + toString(variation.moves[1]);
  }
  line(text);
}

bool Output::failed() {
  const std::lock_guard lock(mutex_);
  return static_cast<bool>(failure_);
}

void Output::rethrowFailure() {
  const std::lock_guard lock(mutex_);
  if (failure_) std::rethrow_exception(failure_);
  if (error_) std::rethrow_exception(error_);
}

}  // namespace pounce::snails::uci
