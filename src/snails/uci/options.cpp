#include "snails/uci/options.hpp"

#include <fmt/format.h>

#include <array>

#include "base/decimal.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"

namespace pounce::snails::uci {
namespace {

struct Spin {
  std::string_view name;
  int UciOptions::*value;
  int least;
  int most;
};

constexpr std::array<Spin, 6> spins{{
    {"Hash", &UciOptions::hashMegabytes, 1, 65536},
    {"Threads", &UciOptions::threads, 1, 256},
    {"MultiPV", &UciOptions::multiPv, 1, MoveList::capacity},
    {"Move Overhead", &UciOptions::moveOverhead, 0, 5000},
    {"Skill Level", &UciOptions::skill, 0, EngineOptions::fullSkill},
    {"Contempt", &UciOptions::contempt, 0, SearchLimits::mostContempt},
}};

/// How the protocol writes an empty string.
constexpr std::string_view emptyString = "<empty>";

int spinValue(const Spin& spin, std::string_view text) {
  const std::optional<int> number = parseInteger(text);
  if (number && *number >= spin.least && *number <= spin.most) return *number;
  throw InputError(fmt::format("{} is {}, and must be a whole number from {} to {}", spin.name,
                               quote(text), spin.least, spin.most));
}

}  // namespace

std::optional<std::filesystem::path> UciOptions::proof() const {
  if (!perfect) return std::nullopt;
  return proofPath.empty() ? Proof::defaultFolder() : std::filesystem::path(proofPath);
}

std::vector<std::string> UciOptions::declarations() const {
  std::vector<std::string> declared{
      "option name UCI_Variant type combo default snails var snails",
      "option name Ponder type check default false", "option name Clear Hash type button",
      fmt::format("option name TablesPath type string default {}",
                  tablesPath.empty() ? std::string(emptyString) : printable(tablesPath))};
  for (const Spin& spin : spins) {
    declared.push_back(fmt::format("option name {} type spin default {} min {} max {}", spin.name,
                                   this->*spin.value, spin.least, spin.most));
  }
  declared.emplace_back("option name Perfect type check default false");
  declared.push_back(fmt::format("option name ProofPath type string default {}", emptyString));
  return declared;
}

void UciOptions::set(Tokens tokens) {
  if (!tokens.take("name")) throw InputError("it must go on \"name NAME value VALUE\"");
  const std::string given = tokens.upTo("value");
  const std::string name = lowerCase(given);
  const std::string_view value = tokens.rest();
  for (const Spin& spin : spins) {
    if (name != lowerCase(spin.name)) continue;
    this->*spin.value = spinValue(spin, value);
    return;
  }
  if (name == "tablespath") {
    tablesPath = value == emptyString ? "" : value;
  } else if (name == "proofpath") {
    proofPath = value == emptyString ? "" : value;
  } else if (name == "perfect") {
    if (lowerCase(value) != "true" && lowerCase(value) != "false") {
      throw InputError(fmt::format("Perfect is {}, and must be true or false", quote(value)));
    }
    perfect = lowerCase(value) == "true";
  } else if (name == "clear hash") {
    ++clearings;
  } else if (name == "uci_variant") {
    if (lowerCase(value) == "snails") return;
    throw InputError(fmt::format("UCI_Variant is {}, and must be snails", quote(value)));
  } else if (name != "ponder") {  // Ponder only announces that `go ponder` may come.
    throw InputError("there is no option " + quote(given));
  }
}

}  // namespace pounce::snails::uci
