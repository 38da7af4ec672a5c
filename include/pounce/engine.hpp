// The engine for Cats, Rabbits and Snails.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "pounce/snails.hpp"

namespace pounce::snails {

class Proof;
class Tables;

/// How much of a score is certain, in a played game with its draws by repetition and by the
/// 200-ply rule.
enum class ScoreKind : std::uint8_t { estimate, win, draw, loss, atLeastDraw, atMostDraw };

/// The worth of a position to the side to move.
struct Score {
  /// In hundredths of a rabbit, roughly. It never contradicts the kind: it is 0 for a draw, and
  /// large with the winner's sign for a win or a loss.
  int value = 0;
  /// Plies to a forced mate: odd when the mover gives it, even when the mover suffers it. A win or
  /// a loss that rests on a result table has none.
  std::optional<int> matePlies{};
  ScoreKind kind = ScoreKind::estimate;
};

/// A move's worth to the player who makes it. Its mate counts the move itself.
struct MoveScore {
  Move move;
  Score score;
};

struct Variation {
  Score score;
  std::vector<Move> moves;  ///< Never empty.
};

struct Analysis {
  std::vector<Variation> lines;  ///< Best first. Empty only if there is no legal move.
  std::optional<Move> bestMove;  ///< The move to play; below full skill, not always the best.
  int depth = 0;
  std::uint64_t nodes = 0;
  std::uint64_t tableHits = 0;
  std::chrono::milliseconds time{};
  /// The verdict on the position: what the rules, the tables and the proof know, and the search's
  /// opinion only of what they leave open.
  Score score{};
  /// The moves of which those three know something, the best first.
  std::vector<MoveScore> knownMoves{};
  std::vector<Side> notLost{};  ///< The sides that the proof shows not to lose.
  /// The moves after which it shows that for the mover. `Engine::search` asks about few of them.
  std::vector<Move> safeMoves{};
};

/// The mover's clock.
struct Clock {
  std::chrono::milliseconds remaining{};
  std::chrono::milliseconds increment{};
  int movesToGo = 0;  ///< Until the clock is refilled, or 0 if it never is.
};

/// The search ends at the first limit that it meets. With none, it runs until it is stopped or
/// can go no deeper.
struct SearchLimits {
  static constexpr int mostContempt = 500;

  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<std::chrono::milliseconds> time{};
  std::optional<Clock> clock{};
  int lines = 1;
  std::vector<Move> onlyMoves{};  ///< If not empty, the first move is one of these.
  /// How much the mover will give, in hundredths of a rabbit, to keep the pieces to win with. 150
  /// wins more games against a weaker opponent; for the truly best move, leave it at 0.
  int contempt = 0;
  /// A stop request ends the search promptly, with the best that it has found.
  std::stop_token stop{};
  /// Called after each finished depth, on the thread that called `search`.
  std::function<void(const Analysis&)> onDepth{};
};

struct EngineOptions {
  static constexpr int fullSkill = 20;

  std::size_t hashMegabytes = 16;
  int threads = 1;
  int skill = fullSkill;                          ///< From 0, which loses to a beginner.
  std::uint64_t seed = 0;                         ///< Decides the mistakes below full skill.
  std::chrono::milliseconds moveOverhead{10};     ///< Kept back from a `Clock` on each move.
  std::optional<std::filesystem::path> tables{};  ///< A folder of endgame tables to use.
  /// The folder of a `Proof`. With it, `Engine::search` gives only a move that is known not to
  /// lose, and throws where it has none.
  std::optional<std::filesystem::path> proof{};
  /// Tables or a proof that are open already, in place of the folder. The engine shares them.
  const Tables* openTables = nullptr;
  const Proof* openProof = nullptr;
};

/// One of the opponents that people choose among.
struct Level {
  std::string_view name;
  int skill;                       ///< For `EngineOptions::skill`.
  std::chrono::milliseconds time;  ///< For `SearchLimits::time`.
  bool needsProof = false;         ///< For `EngineOptions::proof`.
};

/// Weakest first. Saved games hold the names, so they never change.
inline constexpr std::array<Level, 7> levels{{
    {"beginner", 0, std::chrono::milliseconds(100)},
    {"easy", 4, std::chrono::milliseconds(100)},
    {"medium", 8, std::chrono::milliseconds(200)},
    {"hard", 13, std::chrono::milliseconds(300)},
    {"expert", 17, std::chrono::milliseconds(500)},
    {"master", EngineOptions::fullSkill, std::chrono::milliseconds(1000)},
    {"perfect", EngineOptions::fullSkill, std::chrono::milliseconds(1000), true},
}};

inline constexpr const Level& defaultLevel = levels[1];

/// Throws `InputError`, which lists the names.
const Level& levelNamed(std::string_view name);

/// Keeps what it has learnt between searches. One search at a time.
class Engine {
 public:
  /// Throws `InputError` for an option out of range or a folder of tables that does not exist (the
  /// default one need not), `ResourceError` if the hash does not fit or there is no such proof, and
  /// `DamagedFileError` if a part of the proof is missing or cut short.
  explicit Engine(const EngineOptions& options = {});
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;
  ~Engine();

  /// Searches the game's present position. Its earlier positions count for repetitions. Throws
  /// `InputError` for an illegal move in `onlyMoves` or a contempt out of range, and
  /// `DamagedFileError` or `ResourceError` for a table or a proof that cannot be read. With a
  /// proof, it throws `ResourceError` for a position in which no move is known not to lose.
  /// Give it the whole game, since it finds the proofs of its earlier moves again from those moves.
  Analysis search(const Game& game, const SearchLimits& limits);
  /// With a proof, throws as `search` would unless the waiting side has an answer to every move.
  void requireSafeReplies(const Game& game);
  /// The same search, for a verdict and not for a move in a game. It first builds the position's
  /// table as `Tables::probe` does, within the budget and off the clock, so it may throw
  /// `Cancelled`. The proof informs it, and rules out no move or position.
  Analysis analyse(const Game& game, const SearchLimits& limits, const Budget& budget = {});
  /// Forgets earlier searches.
  void clear();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pounce::snails
