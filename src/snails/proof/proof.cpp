#include "pounce/proof.hpp"

#include "base/resources.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "pounce/tables.hpp"
#include "snails/proof/build.hpp"
#include "snails/proof/proof_folder.hpp"
#include "snails/proof/prover.hpp"
#include "snails/tables/prober.hpp"

namespace pounce::snails {

std::filesystem::path Proof::defaultFolder() {
  return Tables::defaultFolder().replace_filename("proof");
}

bool Proof::isBuilt(const std::filesystem::path& folder) {
  std::error_code absent;
  return std::filesystem::is_regular_file(proof::Manifest::pathIn(folder), absent);
}

Proof::Proof(const std::filesystem::path& folder) {
  if (!isBuilt(folder)) {
    throw ResourceError(printable(folder.string()) +
                        " holds no proof; make one with \"pounce snails proof build\"" +
                        (folder == defaultFolder() ? "" : " and --dir"));
  }
  set_ = std::make_shared<const proof::StoredSet>(
      std::make_shared<const proof::ProofFolder>(folder, proof::Manifest::read(folder)));
}

const Position& Proof::start() const { return set_->source().start(); }

void Proof::checkFiles() const { set_->source().checkFiles(); }

bool Proof::holds(const Position& position, Side side) const {
  if (side != position.toMove()) return set_->covers(position);
  return proof::holds(position, [&](const Position& next) { return set_->covers(next); });
}

std::vector<Move> Proof::safeMoves(const Position& position) const {
  return proof::safeMoves(position, [&](const Position& next) { return set_->covers(next); });
}

std::vector<Move> Proof::searchSafeMoves(const Position& position, const ProofSearch& search,
                                         const Budget& budget) const {
  proof::Prover prover(*set_, search.tables ? &tables::Prober::of(*search.tables)->set() : nullptr);
  const proof::SearchBudget each{search.nodes, [&] { return budget.stop.stop_requested(); }};
  const std::size_t moves = position.legalMoves().size();
  std::size_t done = 0;
  return proof::safeMoves(position, [&](const Position& next) {
    const bool isSafe = prover.search(next, each, proof::Reading::anything).tree.has_value();
    checkpoint(budget, {"Searching", ++done, moves});
    return isSafe;
  });
}

bool buildProof(const ProofOptions& options) {
  return proof::buildProof(options, retrograde::Team::alone());
}

}  // namespace pounce::snails
