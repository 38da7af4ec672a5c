// The values of the first moves, as opening.txt records them. Its first line is "proof" and the
// checksum of the proof from which they were read. Each further line has a move and its result for
// Red: "win", "draw", "loss" or "unproved".
#include <array>
#include <sstream>

#include "base/embedded.hpp"
#include "pounce/proof.hpp"

namespace pounce {

std::span<const EmbeddedFile> recordedOpening();

snails::Opening snails::opening() {
  constexpr std::array<std::pair<std::string_view, Result>, 3> results{
      {{"win", Result::win}, {"draw", Result::draw}, {"loss", Result::loss}}};
  std::istringstream words{std::string(recordedOpening().front().bytes)};
  Opening recorded;
  std::string name;
  words >> name >> std::hex >> recorded.proofChecksum;
  for (std::string word; words >> name >> word;) {
    FirstMove first{Referee().submit(Request::parse(name)).move.value()};
    for (const auto& [key, result] : results) {
      if (key == word) first.result = result;
    }
    recorded.moves.push_back(first);
  }
  return recorded;
}

}  // namespace pounce
