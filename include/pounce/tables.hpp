// Endgame tables for Cats, Rabbits and Snails: perfect play with few pieces.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/snails.hpp"

namespace pounce::snails {

enum class Result : std::uint8_t { loss, draw, win };

/// The result of perfect play for the side to move. Repetition and the 200-ply rule are ignored.
struct Verdict {
  Result result = Result::draw;
  /// The plies to mate. It is empty for a draw, and for a verdict from a result table, which holds
  /// only wins, draws and losses.
  std::optional<int> plies{};
  friend bool operator==(const Verdict&, const Verdict&) = default;
};

struct MoveVerdict {
  Move move;
  Verdict verdict;  ///< For the player who makes the move. Its plies include the move.
  friend bool operator==(const MoveVerdict&, const MoveVerdict&) = default;
};

/// All that the tables say of a position.
struct ProbeResult {
  std::optional<Verdict> verdict{};  ///< Nothing if no table covers the position.
  std::vector<MoveVerdict> moves{};  ///< With a verdict, every legal move, the best first.
  std::string reason{};              ///< Without a verdict, this says why there is none.
  /// The ending whose table is missing, such as "SCCvSCR". It is empty if none is missing, or if no
  /// game can reach these pieces.
  std::string missingEnding{};
};

/// Counts the legal positions of an ending with one side to move. Symmetric ones count separately.
struct EndingStatistics {
  std::string material;
  Side toMove = Side::red;
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;
  std::uint64_t checksum = 0;
  /// Counts the positions by their plies to mate, so losses have even indices and wins have odd
  /// ones. A result table has no distances, and gives neither this nor a longest win.
  std::optional<std::vector<std::uint64_t>> mates{};
  std::optional<Position> longestWin{};
  int longestWinPlies = 0;
};

struct VerifiedTable {
  std::string material;
  /// True for a result table. Without distances, the check cannot show that each win leads to mate
  /// and not round a cycle.
  bool resultsOnly = false;
  std::uint64_t checked = 0;  ///< The number of values that were checked against their moves.
  std::string damage{};       ///< What is wrong with it. This is empty if it passed.
};

struct VerifyTablesOptions {
  /// The number of values to check in each table. If it is empty, all of them are checked.
  std::optional<std::uint64_t> samples = 10'000;
  std::uint64_t seed = 1;
  Budget budget{};
  /// Called on the caller's thread after each table.
  std::function<void(const VerifiedTable&)> onTable{};
};

/// The tables in one folder. It gives distances wherever they exist or can be built on the spot,
/// and otherwise reads result tables. A missing ending of up to five pieces is built when it is
/// first asked about, and saved if the folder can take it.
///
/// Any number of threads may ask at once, and copies share their open files. A query uses its
/// budget only to build missing tables. Each query may throw `DamagedFileError`, `ResourceError`
/// and `Cancelled`.
class Tables {
 public:
  static constexpr int mostPiecesOnTheSpot = 5;
  /// The largest endings that one machine can build, with distances and with results only.
  static constexpr int mostPiecesForDistances = 6;
  static constexpr int mostPiecesForResults = 8;

  /// `pounce/tables` in the user's XDG data folder.
  static std::filesystem::path defaultFolder();

  /// The folder need not exist.
  explicit Tables(const std::filesystem::path& folder = defaultFolder());

  const std::filesystem::path& folder() const;
  /// The number of pieces, snails included, in the folder's largest table, or 0 if it has none.
  int mostPieces() const;

  /// Nothing if no table covers the position. For speed, it does not look for tables of six pieces
  /// or more that have appeared in the folder since it was opened.
  std::optional<Verdict> probe(const Position& position, const Budget& budget = {}) const;
  /// Every legal move, the best first: the winner hurries and the loser stalls, and a mate of
  /// unknown length counts as the longest. Nothing unless the tables cover the position and those
  /// after its moves.
  std::optional<std::vector<MoveVerdict>> rankMoves(const Position& position,
                                                    const Budget& budget = {}) const;
  /// Gives the results of both `probe` and `rankMoves`, or the reason why there are none. Unlike
  /// them, it also finds large tables that have been built since the folder was opened.
  ProbeResult lookUp(const Position& position, const Budget& budget = {}) const;

  /// Counts an ending such as "SCCvSR" with Red to move and with Blue to move, after it has checked
  /// every checksum. Throws `InputError` for a bad name, and `ResourceError` for a missing table.
  std::array<EndingStatistics, 2> statistics(std::string_view ending,
                                             const Budget& budget = {}) const;
  /// Checks the files of these endings, or with no endings all files in the folder: their
  /// checksums, their statistics, and that values follow from the values after each move. Damage is
  /// reported and not thrown. Throws `InputError` for a bad name, or if there is no such table.
  std::vector<VerifiedTable> verify(const std::vector<std::string>& endings = {},
                                    const VerifyTablesOptions& options = {}) const;

 private:
  friend struct TablesAccess;
  struct State;
  std::shared_ptr<State> state_;
};

/// Tables hold only the pieces that a game can reach. Returns the reason if this setup has other
/// pieces, and otherwise nothing.
std::optional<std::string> whyNotInTables(const Setup& setup);

/// Upper estimates for the tables that a folder lacks.
struct BuildCost {
  std::size_t tables = 0;
  std::uint64_t memory = 0;  ///< In bytes.
  std::uint64_t disk = 0;    ///< In bytes.
  double seconds = 0;        ///< A rough figure, and only for result tables.
};

struct FinishedTable {
  std::string material;         ///< "SCCvSR"
  bool built = false;           ///< False if the table was in the folder already.
  std::uint64_t positions = 0;  ///< Legal positions, divided by the 8 symmetries of the board.
  std::uint64_t bytes = 0;
  double seconds = 0;
};

struct BuildOptions {
  std::filesystem::path folder = Tables::defaultFolder();
  Budget budget{};
  /// These are called on the caller's thread: `onStart` once the work is known to fit, and
  /// `onTable` after each table.
  std::function<void(const BuildCost&)> onStart{};
  std::function<void(const FinishedTable&)> onTable{};
  /// Builds result tables, which hold no distances and may have up to ten pieces. A table that does
  /// not fit in memory is built on disk.
  bool resultsOnly = false;
};

/// The names of all endings of up to `mostPieces` pieces, snails included, smallest first.
std::vector<std::string> endingNames(int mostPieces);

/// Builds these endings, such as "SCCvSR", and all that captures lead to. It checks the tables that
/// are there already, and never replaces one. Throws `InputError` for a bad name, `ResourceError`
/// (before it starts, if memory or disk would run out), `DamagedFileError` and `Cancelled`. The
/// tables that are finished by then stay.
void buildTables(const std::vector<std::string>& endings, const BuildOptions& options = {});

}  // namespace pounce::snails
