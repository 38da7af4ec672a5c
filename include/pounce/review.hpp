// Finds the mistakes in a game of Cats, Rabbits and Snails.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/engine.hpp"
#include "pounce/snails.hpp"

namespace pounce::snails {

/// The mildest first.
enum class Judgement : std::uint8_t { inaccuracy, mistake, blunder };

/// What a move overlooked. It is noted however far ahead or behind the player is.
enum class Oversight : std::uint8_t { lostPiece, allowedMate, missedMate };

/// Both scores are for the player who moves, and their plies to mate include the move itself.
struct MoveReview {
  Move move{};
  Score score{};
  Move bestMove{};
  Score bestScore{};
  std::optional<Judgement> judgement{};  ///< Nothing for a sound move.
  /// If this is set but `judgement` is not, the move changed only the time to mate.
  std::optional<Oversight> oversight{};
  bool provedSafe = false;  ///< The proof shows that the player does not lose after it.
};

struct ReviewOptions {
  std::optional<std::filesystem::path> tables{};  ///< A folder of endgame tables to use.
  std::optional<std::filesystem::path> proof{};   ///< The folder of a `Proof`.
  /// Tables or a proof that are open already. If given, each is used in place of its folder above.
  const Tables* openTables = nullptr;
  const Proof* openProof = nullptr;
};

/// Returns a review of each of the game's moves. It searches a fixed number of nodes on the
/// caller's thread, so a game gets the same marks on every machine. It builds tables and throws as
/// `Engine::analyse` does.
std::vector<MoveReview> review(const Game& game, const ReviewOptions& options = {},
                               const Budget& budget = {});

}  // namespace pounce::snails
