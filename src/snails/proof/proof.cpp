#include "pounce/proof.hpp"

#include "pounce/errors.hpp"
#include "pounce/tables.hpp"
#include "snails/proof/build.hpp"
#include "snails/proof/proof_folder.hpp"

namespace pounce::snails {

struct Proof::State : proof::ProofFolder {
  using ProofFolder::ProofFolder;
};

std::filesystem::path Proof::defaultFolder() {
  return Tables::defaultFolder().replace_filename("proof");
}

bool Proof::isBuilt(const std::filesystem::path& folder) {
  std::error_code absent;
  return std::filesystem::is_regular_file(proof::Manifest::pathIn(folder), absent);
}

Proof::Proof(const std::filesystem::path& folder) {
  if (!isBuilt(folder)) throw ResourceError(proof::whyNoProof(folder));
  state_ = std::make_unique<State>(folder, proof::Manifest::read(folder));
}

Proof::Proof(Proof&&) noexcept = default;
Proof& Proof::operator=(Proof&&) noexcept = default;
Proof::~Proof() = default;

const Position& Proof::start() const { return state_->start(); }

void Proof::checkFiles() const { state_->openAll(); }

bool Proof::holds(const Position& position, Side side) const {
  const proof::Covers covers = state_->covers();
  return side == position.toMove() ? proof::holds(position, covers) : covers(position);
}

std::vector<Move> Proof::safeMoves(const Position& position) const {
  return proof::safeMoves(position, state_->covers());
}

bool buildProof(const ProofOptions& options) {
  using proof::PlacementList;
  const PlacementList list = options.allPlacements
                                 ? PlacementList::complete(proof::phasesOf(options.start))
                                 : PlacementList::shipped();
  const proof::ProofBuild build(options.folder, options.start, list, options.budget);
  return build.run().claim.isDraw();
}

}  // namespace pounce::snails
