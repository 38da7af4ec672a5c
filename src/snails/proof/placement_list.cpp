#include "snails/proof/placement_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "base/embedded.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "base/zeroed_array.hpp"
#include "pounce/errors.hpp"
#include "snails/retrograde/chunks.hpp"

namespace pounce {
std::span<const EmbeddedFile> shippedPlacements();
}

namespace pounce::snails::proof {

PlacementList PlacementList::shipped() {
  const EmbeddedFile& file = shippedPlacements().front();
  constexpr std::size_t mostBytes = 64 << 20;
  ZeroedArray<char> text(mostBytes);
  const std::span room = std::as_writable_bytes(std::span(&text[0], mostBytes));
  return parse({&text[0], retrograde::decompress(file.bytes, room).value()}, file.name);
}

PlacementList PlacementList::complete(const std::vector<Material>& phases) {
  PlacementList list;
  std::vector<PieceCounts> done;
  for (const Material phase : phases) {
    if (std::ranges::count(done, phase.red) != 0) continue;
    done.push_back(phase.red);
    for (const Placement& placement : retrograde::everyPlacement(phase.red)) {
      list.tiers.emplace(placement, tierCount - 1);
    }
  }
  return list;
}

PlacementList PlacementList::parse(std::string_view text, std::string_view name) {
  PlacementList list;
  for (std::size_t number = 1; !text.empty(); ++number) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::vector<std::string_view> words = splitWords(line);
    if (words.empty()) continue;
    try {
      if (const auto versus = std::ranges::find(words, "v"); versus != words.end()) {
        const auto at = static_cast<std::size_t>(versus->data() - line.data());
        const Oriented single{Placement::parse(line.substr(0, at)),
                              Placement::parse(line.substr(at + 1))};
        list.positions.push_back(single.position());
        continue;
      }
      const int tier = words[0][0] - '0';
      if (words[0].size() != 1 || tier < 0 || tier >= tierCount) {
        throw InputError(quote(words[0]) + " is not a tier from 0 to 3");
      }
      list.add(Placement::parse(line.substr(line.find(words[0]) + 1)), tier);
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}, line {}: {}", printable(name), number, error.what()));
    }
  }
  return list;
}

PlacementList PlacementList::read(const std::filesystem::path& path) {
  std::ostringstream text;
  if (!(text << std::ifstream(path).rdbuf())) {
    throw InputError(printable(path.string()) + " is empty or cannot be read");
  }
  return parse(decodeText(text.str()), path.string());
}

void PlacementList::add(const Placement& placement, int tier) {
  int& listed = tiers[canonical(placement).placement];
  listed = std::max(listed, tier);
}

std::string PlacementList::text() const {
  std::string lines;
  for (const auto& [placement, tier] : tiers)
    lines += fmt::format("{} {}\n", tier, placement.text());
  for (const Position& position : positions) {
    const auto [defender, attacker] = Oriented::of(position);
    lines += fmt::format("{} v {}\n", defender.text(), attacker.text());
  }
  return lines;
}

}  // namespace pounce::snails::proof
