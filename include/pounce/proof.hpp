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

/// Options for the search that proves a move safe by finding a strategy that leads from it into
/// positions that are known to be safe.
struct ProofSearch {
  /// The limit for each move. A higher limit never proves fewer moves.
  std::uint64_t nodes = 4096;
  /// If given, positions that existing tables show to be safe count as known too.
  const Tables* tables = nullptr;
};

/// A proof that `pounce snails proof build` has written to a folder. Copies share the open files.
/// Any number of threads may ask at once, and each question may throw `DamagedFileError` or
/// `ResourceError` for a file that cannot be read.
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

  /// Returns true if the proof shows that this side does not lose. False means only that the proof
  /// does not show it.
  bool holds(const Position& position, Side side) const;
  /// Returns the moves after which the stored proof shows that the mover does not lose.
  std::vector<Move> safeMoves(const Position& position) const;
  /// Returns `safeMoves` and any further moves that a search proves not to lose. It may throw
  /// `Cancelled`.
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
  std::uint64_t proofChecksum = 0;  ///< Identifies the proof from which the results were read.
  std::vector<FirstMove> moves{};   ///< In the order of their names.
};

/// The values of Red's first moves. They are recorded in the library, so nothing has to be built.
Opening opening();

/// A report on one phase of a build. A phase is the part of a proof for one pair of armies. The
/// defender is the side that is shown not to lose, and the attacker is its opponent.
struct FinishedPhase {
  std::string armies;  ///< "SCCRvSCR", with the defender first.
  bool built = false;  ///< False if the phase was in the folder already.
  std::size_t rows = 0;
  std::uint64_t bytes = 0;
  double seconds = 0;
};

/// What a build has proved about its start. A side "holds" if it is proved not to lose. The mover
/// is the side to move at the start, and the waiter is the other side.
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
  /// Lets the defender use every placement of its pieces, instead of the built-in list, which is
  /// made for the usual start. This suits a start with few pieces.
  bool allPlacements = false;
  Budget budget{};
  /// A file of placements to use instead of the built-in list.
  std::optional<std::filesystem::path> placements{};
  /// These are called on the caller's thread. `BuildCost::tables` counts the phases to be built.
  std::function<void(const BuildCost&)> onStart{};
  std::function<void(const FinishedPhase&)> onPhase{};
  std::function<void(const ProofResult&)> onEnd{};
};

/// Builds a proof, as `pounce snails proof build` does. Returns true if the start is proved a draw.
/// A build that was stopped goes on from what it had saved. Throws `InputError` if the folder holds
/// another proof, `ResourceError` (before it starts, if the work would not fit), `DamagedFileError`
/// and `Cancelled`.
bool buildProof(const ProofOptions& options = {});

struct ProofCheckOptions {
  /// If given, only this many random positions are checked. That can find a gross fault, but does
  /// not establish the proof.
  std::optional<std::uint64_t> samples{};
  std::uint64_t seed = 1;  ///< Chooses the sample.
  Budget budget{};
};

struct ProofCheck {
  std::optional<std::string> fault{};  ///< Why the proof failed the check; nothing if it passed.
  std::uint64_t checked = 0;           ///< Positions checked, each with all the attacker's moves.
  bool isComplete = false;             ///< True if a full check was requested, and not a sample.
  std::optional<Position> start{};     ///< Nothing if the proof could not be opened.
  std::uint64_t checksum = 0;
};

/// Checks a proof, as `pounce snails proof verify` does. The checker shares only the rules of the
/// game with the builder. Throws `InputError` for a sample of 0, `ResourceError` and `Cancelled`.
ProofCheck verifyProof(const std::filesystem::path& folder = Proof::defaultFolder(),
                       const ProofCheckOptions& options = {});

}  // namespace pounce::snails
