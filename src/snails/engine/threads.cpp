#include "snails/engine/threads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <future>
#include <system_error>

#include "pounce/errors.hpp"
#include "snails/engine/evaluation.hpp"

namespace pounce::snails {
namespace {

/// The threads beside the caller's. However the search ends, they are stopped and awaited.
class HelperThreads {
 public:
  explicit HelperThreads(SearchControl& control) : control_(control) {}
  HelperThreads(const HelperThreads&) = delete;
  HelperThreads& operator=(const HelperThreads&) = delete;
  ~HelperThreads() { control_.stopAll(); }

  void add(SearchWorker& worker, const Game& game, const std::vector<RootMove>& moves) try {
    // Every other helper runs a depth ahead, so that they do not all tread the same path.
    const int firstDepth = 2 - static_cast<int>(running_.size() % 2);
    running_.push_back(std::async(std::launch::async, &HelperThreads::help, this, std::ref(worker),
                                  std::cref(game), moves, firstDepth));
  } catch (const std::system_error& error) {
    throw ResourceError(fmt::format("cannot start a search thread: {}", error.what()));
  }

  /// Throws what a helper threw.
  void finish() {
    control_.stopAll();
    for (auto& helper : running_) helper.get();
  }

 private:
  void help(SearchWorker& worker, const Game& game, std::vector<RootMove> moves, int depth) try {
    worker.start(game, control_);
    for (; depth <= maxDepth && !control_.mustStop(); ++depth)
      worker.searchToDepth(moves, 1, depth);
  } catch (...) {
    control_.stopAll();
    throw;
  }

  SearchControl& control_;
  std::vector<std::future<void>> running_;
};

/// Whether a search against time has nothing to gain from another depth.
bool isTimeToMove(std::span<const RootMove> moves, int lines, int depth, int depthsWithSameMove,
                  const SearchControl& control) {
  const TimeAllocation& allocation = control.allocation();
  if (!allocation.maximum) return false;
  // Reductions can hide a shorter mate until the depth is well past its length.
  const auto isSettledMate = [&](const RootMove& move) {
    return depth >= 3 * (mateValue - std::abs(move.value)) + 8;
  };
  if (std::all_of(moves.begin(), moves.begin() + lines, isSettledMate)) return true;
  if (!allocation.optimum) return false;
  return moves.size() == 1 ||
         control.elapsed() >= scaledByStability(*allocation.optimum, depthsWithSameMove);
}

/// Whether the tables leave the search nothing to find.
bool isSolved(const Findings& findings) {
  return findings.table && std::ranges::all_of(findings.moves, [](const KnownMove& each) {
           return each.known.isMate() || each.known == Knowledge::of(Verdict{});
         });
}

/// Whether the search has run long enough to prove its best move. That move changes often in the
/// first depths, and proving each one would be wasted work.
bool isWorthProving(const SearchControl& control) {
  constexpr int share = 16;
  const std::optional<Duration> time = control.allocation().maximum;
  return control.nodes() >= std::min<std::uint64_t>(
                                control.limits().nodes.value_or(UINT64_MAX) / share, 100'000) ||
         (time && control.elapsed() >= *time / share);
}

/// The value of a line, less the bonus that contempt gave to the position at its end.
Value withoutContempt(const Position& root, const RootMove& move, Contempt contempt,
                      const Network* network) {
  if (move.value == drawValue || std::abs(move.value) >= evaluationLimit) return move.value;
  Position end = root;
  for (const Move step : move.pv) end = end.after(step);
  const Value bonus = evaluate(end, network, contempt.bonusIn(end)) - evaluate(end, network);
  return end.toMove() == root.toMove() ? move.value - bonus : move.value + bonus;
}

}  // namespace

SearchThreads::SearchThreads(const EngineOptions& options, const Network* network, Oracle oracle)
    : options_(options),
      skill_(options.skill),
      transpositions_(options.hashMegabytes),
      oracle_(std::move(oracle)),
      tablebases_(oracle_.tables ? std::optional<Tablebases>(oracle_.tables->set()) : std::nullopt),
      claims_(options.threads > 1 ? std::make_unique<MoveClaims>() : nullptr),
      shared_{transpositions_, network, tablebases_ ? &*tablebases_ : nullptr, claims_.get()} {
  for (int thread = 0; thread < options.threads; ++thread) {
    workers_.push_back(std::make_unique<SearchWorker>(shared_));
  }
}

void SearchThreads::clear() {
  transpositions_.clear();
  for (const auto& worker : workers_) worker->clear();
}

Analysis SearchThreads::search(const Game& game, const SearchLimits& limits) {
  return run(game, limits, Purpose::play);
}

Analysis SearchThreads::analyse(const Game& game, const SearchLimits& limits, const Budget& budget,
                                Purpose purpose) {
  oracle_.prepare(game.position(), budget);
  if (tablebases_) tablebases_->refresh();
  return run(game, limits, purpose);
}

Analysis SearchThreads::run(const Game& game, const SearchLimits& limits, Purpose purpose) {
  SearchControl control(limits, options_.moveOverhead);
  std::vector<RootMove> legal = rootMoves(game.position(), limits);
  Root root{game, oracle_.consult(game, limits.onlyMoves, [&] { return control.limitReached(); }),
            std::move(legal)};
  const Findings& findings = root.findings;
  control.addTableHits(findings.tableHits);
  if (oracle_.proof) root.proving.emplace(oracle_, game, root.findings, control, purpose);
  const bool isPerfect = root.proving && root.proving->isForPlay() && !root.moves.empty();
  if (root.proving && !isPerfect) root.proving->survey();
  if (root.moves.empty()) return report(root, 0, control);

  const bool solved = isSolved(findings);
  const bool heedsKnowledge = solved || options_.skill == EngineOptions::fullSkill;
  for (RootMove& move : root.moves) {
    const Knowledge& known = findings.of(move.pv.front());
    if (heedsKnowledge) move.known = known;
    if (solved || move.known.isMate()) move.value = combine(known).value;
  }
  std::ranges::stable_sort(root.moves, isBetter, &RootMove::known);
  if (heedsKnowledge && findings.table && !findings.table->plies) {
    control.setKnownResult(findings.table->result);
  }

  const int depth = solved ? 1 : searchOnAllThreads(root, control);
  if (isPerfect) keepToProvedMoves(root, limits);
  Analysis analysis = report(root, depth, control);
  if (solved && limits.onDepth) limits.onDepth(analysis);
  const Random random(options_.seed, game.position().hash() + game.moves().size());
  analysis.bestMove = skill_.pickMove(root.moves, random);
  return analysis;
}

/// The moves are sorted by their static evaluation, so that a search with no time at all still has
/// a fair answer.
std::vector<RootMove> SearchThreads::rootMoves(const Position& position,
                                               const SearchLimits& limits) const {
  const auto& only = limits.onlyMoves;
  for (const Move move : only) {
    if (isLegal(position, move)) continue;
    throw InputError(fmt::format("{} is not a legal move in {}", toString(move), position.fen()));
  }
  const Contempt contempt = Contempt::of(position, limits);
  std::vector<RootMove> moves;
  for (const Move move : position.legalMoves()) {
    if (!only.empty() && std::find(only.begin(), only.end(), move) == only.end()) continue;
    const Position next = position.after(move);
    moves.push_back({{move}, -evaluate(next, shared_.network, contempt.bonusIn(next))});
  }
  std::ranges::stable_sort(moves, std::greater(), &RootMove::value);
  return moves;
}

int SearchThreads::searchOnAllThreads(Root& root, SearchControl& control) {
  transpositions_.newSearch(Contempt::of(root.game.position(), control.limits()).tag());
  HelperThreads helpers(control);
  for (std::size_t index = 1; index < workers_.size() && !control.mustStop(); ++index) {
    helpers.add(*workers_[index], root.game, root.moves);
  }
  const int depth = iterativeDeepening(root, control, skill_.depthLimit());
  helpers.finish();
  return depth;
}

int SearchThreads::iterativeDeepening(Root& root, SearchControl& control, int depthLimit) {
  std::vector<RootMove>& moves = root.moves;
  const SearchLimits& limits = control.limits();
  const int deepest = std::clamp(limits.depth.value_or(maxDepth), 1, depthLimit);
  SearchWorker& worker = *workers_.front();
  worker.start(root.game, control);
  const auto finishes = [&](int depth) {
    const Value valueBefore = moves.front().value;
    worker.searchToDepth(moves, linesToSearch(root, limits), depth);
    // A loss is proved only once every move has been tried.
    if (worker.aborted() && moves.front().value <= -decisiveValue) {
      moves.front().value = valueBefore;
    }
    return !worker.aborted();
  };
  int depth = 0;
  int depthsWithSameMove = 0;
  for (bool goesOn = true; goesOn;) {
    const Move before = moves.front().pv.front();
    if (!finishes(depth + 1)) break;
    ++depth;
    depthsWithSameMove = moves.front().pv.front() == before ? depthsWithSameMove + 1 : 0;
    const auto isOver = [&] {
      const int lines = linesToSearch(root, limits);
      return lines == 0 || depth >= deepest || control.mustStop() ||
             isTimeToMove(moves, lines, depth, depthsWithSameMove, control);
    };
    // If a best move is set aside because it cannot be proved, the same depth is searched again for
    // the next best.
    if (root.proving && (isWorthProving(control) || isOver())) {
      while (!proveBestMoves(root, limits) && linesToSearch(root, limits) > 0 && finishes(depth)) {
      }
    }
    if (limits.onDepth) limits.onDepth(report(root, depth, control));
    goesOn = !worker.aborted() && !isOver();
  }
  if (root.proving) proveBestMoves(root, limits);
  return depth;
}

int SearchThreads::linesToSearch(const Root& root, const SearchLimits& limits) const {
  return std::min<int>(std::max(limits.lines, skill_.multiPv()),
                       std::ranges::count(root.moves, false, &RootMove::mustMate));
}

Analysis SearchThreads::report(const Root& root, int depth, SearchControl& control) const {
  const auto& [game, findings, moves, proving] = root;
  const Position& position = game.position();
  Analysis analysis{.depth = depth, .notLost = findings.notLost, .safeMoves = findings.safeMoves};
  const auto lines = std::min<std::size_t>(moves.size(), std::max(control.limits().lines, 1));
  for (RootMove move : std::span(moves).first(lines)) {
    if (!move.isPlayable()) continue;
    if (tablebases_) tablebases_->extendPv(game, move, control);
    const Value value =
        withoutContempt(position, move, Contempt::of(position, control.limits()), shared_.network);
    const Score score = combine(findings.of(move.pv.front()), scoreOf(value));
    if (score.value == 0 && move.pv.size() == 1) addReply(game, move.pv);
    analysis.lines.push_back({score, std::move(move.pv)});
  }
  Score best;
  if (!analysis.lines.empty()) {
    analysis.bestMove = analysis.lines.front().moves.front();
    best = analysis.lines.front().score;
    // That the chosen move cannot win says nothing of the others.
    if (best.kind == ScoreKind::draw) best.kind = ScoreKind::atLeastDraw;
    if (best.kind == ScoreKind::atMostDraw) best.kind = ScoreKind::estimate;
  }
  analysis.score = combine(findings.position, best);
  for (const auto& [move, known] : findings.moves) {
    if (known != Knowledge{}) analysis.knownMoves.push_back({move, combine(known)});
  }
  analysis.nodes = control.nodes();
  analysis.tableHits = control.tableHits();
  analysis.time = std::chrono::duration_cast<std::chrono::milliseconds>(control.elapsed());
  return analysis;
}

/// Match runners with no referee, such as variantfishtest, take a score of 0 with a line of one
/// move for the end of the game. So unless the move does end it, the line gets a plausible reply.
void SearchThreads::addReply(Game game, std::vector<Move>& pv) const {
  game.play(pv.front());
  const Position& position = game.position();
  if (game.outcome() != Outcome::ongoing || isDeadDraw(position)) return;
  std::vector<RootMove> replies = rootMoves(position, {});
  const Move hashMove = transpositions_.probe(position.hash(), 1).move;
  std::ranges::stable_sort(replies, {}, [&](const RootMove& reply) {
    return std::pair(reply.pv.front() != hashMove, losesStaticExchange(position, reply.pv.front()));
  });
  if (tablebases_ && tablebases_->mayCover(position)) {
    const Findings findings = Oracle{oracle_.tables}.consult(game, {}, [] { return true; });
    std::ranges::stable_sort(replies, isBetter,
                             [&](const RootMove& reply) { return findings.of(reply.pv.front()); });
  }
  pv.push_back(replies.front().pv.front());
}

}  // namespace pounce::snails
