// The proof that Cats, Rabbits and Snails is a draw, as a guide to play that cannot lose.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/snails.hpp"
#include "pounce/tables.hpp"

namespace pounce::snails {

namespace proof {
class StoredSet;
}

/// The search for a way from a position into those that are known to be safe.
struct ProofSearch {
  std::uint64_t nodes = 4096;      ///< For each move. More never prove less.
  const Tables* tables = nullptr;  ///< If given, a way may also end in the tables that are built.
};

/// What `pounce snails proof build` left in a folder. Copies share the open files. Any number of
/// threads may ask at once, and each question may throw `DamagedFileError` or `ResourceError` for a
/// file that cannot be read.
class Proof {
 public:
  /// `pounce/proof` in the user's XDG data folder.
  static std::filesystem::path defaultFolder();
  static bool isBuilt(const std::filesystem::path& folder = defaultFolder());

  /// Throws `ResourceError`, which says how to build one, if the folder holds no proof.
  explicit Proof(const std::filesystem::path& folder = defaultFolder());

  /// The position that it proves a draw.
  const Position& start() const;
  /// Opens every file now, and throws if one is missing, cut short or from another proof.
  void checkFiles() const;

  /// True if this side provably does not lose. False says nothing.
  bool holds(const Position& position, Side side) const;
  /// The moves after which the mover still holds, whatever the reply.
  std::vector<Move> safeMoves(const Position& position) const;
  /// Those, and the moves that a search proves not to lose. It may throw `Cancelled`.
  std::vector<Move> searchSafeMoves(const Position& position, const ProofSearch& search = {},
                                    const Budget& budget = {}) const;

 private:
  friend class proof::StoredSet;
  explicit Proof(std::shared_ptr<const proof::StoredSet> set) : set_(std::move(set)) {}

  std::shared_ptr<const proof::StoredSet> set_;
};

struct FirstMove {
  Move move;
  std::optional<Result> result{};  ///< For Red. Nothing if it is not proved.
};

struct Opening {
  std::uint64_t proofChecksum = 0;  ///< Of the proof from which the results were read.
  std::vector<FirstMove> moves{};   ///< In the order of their names.
};

/// The values of Red's first moves. They are recorded in the library, so nothing has to be built.
Opening opening();

/// The part of a proof in which the defender and the attacker have these armies.
struct FinishedPhase {
  std::string armies;  ///< "SCCRvSCR", with the defender first.
  bool built = false;  ///< Otherwise it was in the folder already.
  std::size_t rows = 0;
  std::uint64_t bytes = 0;
  double seconds = 0;
};

/// How far a build settles its start.
struct ProofResult {
  bool isDraw() const { return moverHolds && waiterHolds; }

  bool moverHolds = false;
  bool waiterHolds = false;
  std::vector<Move> safeMoves{};
  std::vector<Move> unanswered{};  ///< First moves after which the other side may not hold.
  std::uint64_t checksum = 0;
  std::uint64_t bytes = 0;
};

struct ProofOptions {
  std::filesystem::path folder = Proof::defaultFolder();
  Position start = Position::start();
  /// Lets the defender stand anywhere, and not only as the built-in list for the usual start says.
  /// That suits a start with few pieces.
  bool allPlacements = false;
  Budget budget{};
  std::optional<std::filesystem::path> placements{};  ///< A file with a list of one's own.
  /// These are called on the caller's thread. The cost's `tables` are the phases to be built.
  std::function<void(const BuildCost&)> onStart{};
  std::function<void(const FinishedPhase&)> onPhase{};
  std::function<void(const ProofResult&)> onEnd{};
};

/// What `pounce snails proof build` does. True if the start is proved a draw. A build that was
/// stopped goes on from what it had saved. Throws `InputError` if the folder holds another proof,
/// `ResourceError` (before it starts, if the work would not fit), `DamagedFileError` and
/// `Cancelled`.
bool buildProof(const ProofOptions& options = {});

struct ProofCheckOptions {
  /// Checks only so many positions, which finds a gross fault and proves nothing.
  std::optional<std::uint64_t> samples{};
  std::uint64_t seed = 1;  ///< Chooses the sample.
  Budget budget{};
};

struct ProofCheck {
  std::optional<std::string> fault{};  ///< Why the proof does not stand.
  std::uint64_t checked = 0;           ///< Covered positions, each with all its attacking moves.
  bool isComplete = false;             ///< Every one was asked for.
  std::optional<Position> start{};     ///< Nothing if the proof could not be opened.
  std::uint64_t checksum = 0;
};

/// What `pounce snails proof verify` does, with code that shares only the rules of the game with
/// the builder. Throws `InputError` for a sample of 0, `ResourceError` and `Cancelled`.
ProofCheck verifyProof(const std::filesystem::path& folder = Proof::defaultFolder(),
                       const ProofCheckOptions& options = {});

}  // namespace pounce::snails
