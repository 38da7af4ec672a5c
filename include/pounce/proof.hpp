// The proof that Cats, Rabbits and Snails is a draw, as a guide to play that cannot lose.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/snails.hpp"

namespace pounce::snails {

/// What `pounce snails proof build` left in a folder. Any number of threads may ask at once, and
/// each question may throw `DamagedFileError` or `ResourceError` for a file that cannot be read.
class Proof {
 public:
  /// `pounce/proof` in the user's XDG data folder.
  static std::filesystem::path defaultFolder();
  static bool isBuilt(const std::filesystem::path& folder = defaultFolder());

  /// Throws `ResourceError`, which says how to build one, if the folder holds no proof.
  explicit Proof(const std::filesystem::path& folder = defaultFolder());
  Proof(Proof&&) noexcept;
  Proof& operator=(Proof&&) noexcept;
  ~Proof();

  /// The position that it proves a draw.
  const Position& start() const;
  /// Opens every file now, and throws if one is missing, cut short or from another proof.
  void checkFiles() const;

  /// True if this side provably does not lose. False says nothing.
  bool holds(const Position& position, Side side) const;
  /// The moves after which the mover still holds, whatever the reply.
  std::vector<Move> safeMoves(const Position& position) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct ProofOptions {
  std::filesystem::path folder = Proof::defaultFolder();
  Position start = Position::start();
  /// Lets the defender stand anywhere, and not only as the built-in list for the usual start says.
  /// That suits a start with few pieces.
  bool allPlacements = false;
  Budget budget{};
};

/// What `pounce snails proof build` does. True if the start is proved a draw. A build that was
/// stopped goes on from what it had saved. Throws `InputError` if the folder holds another proof,
/// `ResourceError` (before it starts, if the work would not fit), `DamagedFileError` and
/// `Cancelled`.
bool buildProof(const ProofOptions& options = {});

}  // namespace pounce::snails
