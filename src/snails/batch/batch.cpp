#include "snails/batch/batch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "base/random.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::batch {
namespace {

void checkAction(const RunningGame& game, std::int64_t action, std::size_t index) {
  const std::span<const Action> legal = game.legalActions();
  if (legal.empty() || std::ranges::find(legal, action) != legal.end()) return;
  if (action < 0 || action >= actionCount) {
    throw InputError(
        fmt::format("actions[{}] is {}, and must be from 0 to {}", index, action, actionCount - 1));
  }
  const Move move = moveOf(game.position().toMove(), static_cast<Action>(action));
  throw InputError(fmt::format("actions[{}] is {}, and {} is not a legal move in {}", index, action,
                               toString(move), game.position().fen()));
}

/// `reached` is how the game stood after the move that was just made, if there was one.
void show(const RunningGame& game, Outcome reached, std::size_t index, const StepArrays& out) {
  const Side mover = game.position().toMove();
  writeObservation(game.position(), mover, game.isRepeated(),
                   itemOf<Observation>(out.observations, index));
  const auto mask = itemOf<ActionMask>(out.actionMasks, index);
  std::memset(mask.data(), 0, mask.size_bytes());
  for (const Action action : game.legalActions()) mask[action] = true;
  out.rewards[index] = reached == Outcome::redWins || reached == Outcome::blueWins ? 1 : 0;
  out.terminated[index] = reached != Outcome::ongoing || game.outcome() != Outcome::ongoing;
  out.toMove[index] = static_cast<std::int8_t>(mover);
}

}  // namespace

RunningGame runningGameOf(const Game& game) {
  const std::size_t plies = game.moves().size();
  const auto quiet = std::min<std::size_t>(plies, game.position().pliesSinceCapture());
  if (quiet > Game::quietPlyLimit) {
    throw InputError("the game was played on past its draw by 200 plies");
  }
  RunningGame running(game.positions()[plies - quiet]);
  for (const Move move : std::span(game.moves()).last(quiet)) running.play(move);
  return running;
}

void requireRoomFor(std::size_t games) {
  // The arrays count twice, since a caller holds one step's while those of the next are made.
  constexpr std::size_t bytesPerGame = sizeof(RunningGame) + 2 * (observationSize + actionCount);
  requireMemory({}, games * bytesPerGame, "a batch of " + counted(games, "game"));
}

std::vector<Position> Batch::positions() const {
  std::vector<Position> positions;
  positions.reserve(size());
  for (const RunningGame& game : games) positions.push_back(game.position());
  return positions;
}

void Batch::observe(const StepArrays& out) const {
  for (std::size_t index = 0; index < size(); ++index)
    show(games[index], Outcome::ongoing, index, out);
}

void Batch::step(std::span<const std::int64_t> actions, const StepArrays& out,
                 const std::function<Position()>& nextStart) {
  for (std::size_t index = 0; index < size(); ++index)
    checkAction(games[index], actions[index], index);
  for (std::size_t index = 0; index < size(); ++index) {
    RunningGame& game = games[index];
    Outcome reached = Outcome::ongoing;
    if (game.outcome() == Outcome::ongoing) {
      game.play(moveOf(game.position().toMove(), static_cast<Action>(actions[index])));
      reached = game.outcome();
    }
    if (reached != Outcome::ongoing && nextStart) game.restart(nextStart());
    show(game, reached, index, out);
  }
}

void Batch::drawActions(std::span<std::int64_t> actions, Random& random) const {
  for (std::size_t index = 0; index < size(); ++index) {
    const std::span<const Action> legal = games[index].legalActions();
    actions[index] = legal.empty() ? -1 : random.pick(legal);
  }
}

void Batch::drawActions(std::span<std::int64_t> actions, std::uint64_t seed) const {
  Random random(seed);
  drawActions(actions, random);
}

}  // namespace pounce::snails::batch
