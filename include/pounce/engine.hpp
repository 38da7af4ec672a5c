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

/// Says whether a score is an estimate, a certain result or a certain bound on the result. It
/// allows for the draws by repetition and by the 200-ply rule.
enum class ScoreKind : std::uint8_t { estimate, win, draw, loss, atLeastDraw, atMostDraw };

/// The worth of a position to the side to move.
struct Score {
  /// In hundredths of a rabbit, roughly. It never contradicts the kind: it is 0 for a draw, and
  /// large with the winner's sign for a win or a loss.
  int value = 0;
  /// Plies to a forced mate: odd when the mover gives it, even when the mover suffers it. It is
  /// empty for a win or a loss that comes from a result table, since those hold no distances.
  std::optional<int> matePlies{};
  ScoreKind kind = ScoreKind::estimate;
};

/// A move's worth to the player who makes it. The plies to mate include the move itself.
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
  /// The score of the position. What the rules, the tables and the proof establish takes precedence
  /// over the search's estimate.
  Score score{};
  /// The moves whose result the rules, the tables or the proof settle or bound, the best first.
  std::vector<MoveScore> knownMoves{};
  std::vector<Side> notLost{};  ///< The sides that the proof shows not to lose.
  /// The moves that are proved not to lose. `Engine::search` tries to prove only a few moves, so
  /// others may be safe too.
  std::vector<Move> safeMoves{};
};

/// The mover's clock.
struct Clock {
  std::chrono::milliseconds remaining{};
  std::chrono::milliseconds increment{};
  int movesToGo = 0;  ///< The moves until the clock is refilled, or 0 if it never is.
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
  std::vector<Move> onlyMoves{};  ///< If not empty, only these first moves are searched.
  /// A bonus, in hundredths of a rabbit, that the mover gets for keeping enough pieces to mate
  /// with. A value of 150 wins more games against a weaker opponent. For the objectively best move,
  /// leave it at 0.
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
  /// lose, and throws if it knows no such move.
  std::optional<std::filesystem::path> proof{};
  /// Tables or a proof that are open already. If given, each is used in place of its folder above,
  /// and the engine shares its open files.
  const Tables* openTables = nullptr;
  const Proof* openProof = nullptr;
};

/// A named playing strength that a user can choose.
struct Level {
  std::string_view name;
  int skill;                       ///< For `EngineOptions::skill`.
  std::chrono::milliseconds time;  ///< For `SearchLimits::time`.
  bool needsProof = false;         ///< Whether `EngineOptions::proof` must be set.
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

/// Throws `InputError` for an unknown name. The message lists the valid names.
const Level& levelNamed(std::string_view name);

/// An engine keeps what it has learnt between searches. It can run only one search at a time.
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
  /// proof, it throws `ResourceError` for a position in which no move is known not to lose. Pass
  /// the whole game, because the engine needs its earlier moves to reconstruct the proofs that it
  /// relied on when it played them.
  Analysis search(const Game& game, const SearchLimits& limits);
  /// Checks that the side that is not to move has a safe reply to every move, and throws
  /// `ResourceError` if that cannot be shown. It does nothing unless the engine has a proof.
  void requireSafeReplies(const Game& game);
  /// Searches as `search` does, but to evaluate the position rather than to play a move. It first
  /// builds the position's table as `Tables::probe` does. That work uses `budget`, does not count
  /// against the time limits, and may throw `Cancelled`. A proof adds to what is known, but the
  /// analysis is not confined to the moves and positions that it covers.
  Analysis analyse(const Game& game, const SearchLimits& limits, const Budget& budget = {});
  /// Forgets earlier searches.
  void clear();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pounce::snails
