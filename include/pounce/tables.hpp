// Endgame tables for Cats, Rabbits and Snails: perfect play with few pieces.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/snails.hpp"

namespace pounce::snails {

enum class Result : std::uint8_t { loss, draw, win };

/// The result of perfect play for the side to move. Repetition and the 200-ply rule are ignored.
struct Verdict {
  Result result = Result::draw;
  std::optional<int> plies{};  ///< To mate; nothing for a draw, or from a result table.
  friend bool operator==(const Verdict&, const Verdict&) = default;
};

struct MoveVerdict {
  Move move;
  Verdict verdict;  ///< For the player who makes the move. Its plies include the move.
  friend bool operator==(const MoveVerdict&, const MoveVerdict&) = default;
};

/// The tables in one folder. It gives distances wherever they exist or can be built on the spot,
/// and otherwise reads result tables. A missing ending of up to five pieces is built when it is
/// first asked about, and saved if the folder can take it. Any number of threads may probe at once.
class Tables {
 public:
  /// `pounce/tables` in the user's XDG data folder.
  static std::filesystem::path defaultFolder();

  /// The folder need not exist. Tables of six pieces or more that appear in it later are not seen.
  explicit Tables(const std::filesystem::path& folder = defaultFolder());
  Tables(Tables&&) noexcept;
  Tables& operator=(Tables&&) noexcept;
  ~Tables();

  /// Nothing if no table covers the position. The budget is for building. Throws
  /// `DamagedFileError`, `ResourceError` and `Cancelled`.
  std::optional<Verdict> probe(const Position& position, const Budget& budget = {}) const;
  /// Every legal move, the best first: the winner hurries and the loser stalls, and a mate of
  /// unknown length counts as the longest. Nothing unless the tables cover the position and those
  /// after its moves. Throws as `probe` does.
  std::optional<std::vector<MoveVerdict>> rankMoves(const Position& position,
                                                    const Budget& budget = {}) const;
  /// The pieces, snails included, of the largest table that the folder holds, or 0.
  int mostPieces() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Upper estimates for the tables that a folder lacks.
struct BuildCost {
  std::size_t tables = 0;
  std::uint64_t memory = 0;  ///< In bytes.
  std::uint64_t disk = 0;    ///< In bytes.
  double seconds = 0;        ///< A rough figure, and only for result tables.
};

struct FinishedTable {
  std::string material;         ///< "SCCvSR"
  bool built = false;           ///< Otherwise it was in the folder already.
  std::uint64_t positions = 0;  ///< Legal ones, after symmetry.
  std::uint64_t bytes = 0;
  double seconds = 0;
};

struct BuildOptions {
  std::filesystem::path folder = Tables::defaultFolder();
  Budget budget{};
  /// Both are called on the caller's thread: once the work is known to fit, and after each table.
  std::function<void(const BuildCost&)> onStart{};
  std::function<void(const FinishedTable&)> onTable{};
  /// Builds result tables, which reach ten pieces. One that memory cannot hold is built on disk.
  bool resultsOnly = false;
};

/// The names of all endings of up to so many pieces, snails included, smallest first.
std::vector<std::string> endingNames(int mostPieces);

/// Builds these endings, such as "SCCvSR", and all that captures lead to. It checks the tables that
/// are there already, and never replaces one. Throws `InputError` for a bad name, `ResourceError`
/// (before it starts, if memory or disk would run out), `DamagedFileError` and `Cancelled`. The
/// tables that are finished by then stay.
void buildTables(const std::vector<std::string>& endings, const BuildOptions& options = {});

}  // namespace pounce::snails
