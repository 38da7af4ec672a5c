// The building and checking of a proof, in words and as JSON.
#pragma once

#include <string>

#include "json/json.hpp"
#include "pounce/proof.hpp"

namespace pounce::report {

std::string proofCostText(const snails::BuildCost& cost, const std::filesystem::path& folder);

std::string phaseText(const snails::FinishedPhase& phase);
Json phaseJson(const snails::FinishedPhase& phase);

/// Several lines, of which the last is "draw" or "not proved".
std::string proofResultText(const snails::Position& start, const snails::ProofResult& result);
Json proofResultJson(const snails::Position& start, const snails::ProofResult& result);

std::string proofCheckText(const snails::ProofCheck& verification);
Json proofCheckJson(const snails::ProofCheck& verification);

}  // namespace pounce::report
