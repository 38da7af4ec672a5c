// What a client is told of tables and proofs that are not there. The library's own sentences name
// folders and flags, which mean nothing to someone who sees only a page.
#pragma once

#include <fmt/format.h>

#include <string>

#include "api/service.hpp"
#include "snails/tables/prober.hpp"

namespace pounce::api {

/// How to get what this command builds.
inline std::string howToBuild(std::string_view command, const Options& options) {
  return options.isInstalled
             ? fmt::format("\"{}\" makes it", command)
             : fmt::format("that needs the installed program, where \"{}\" makes it", command);
}

/// For a position that no table covers.
inline std::string whyNoTable(const snails::Position& position, const Options& options) {
  using namespace snails::tables;
  const std::optional<Material> material = Material::of(position);
  if (!material) return whyUnreachable(position);
  const std::string name = material->stored().name();
  if (material->pieces() > mostPiecesForResults) {
    return fmt::format("{} pieces are too many for a table", material->pieces());
  }
  const std::string lack =
      fmt::format("{} has {} pieces, and only endings of up to {} are built on the spot", name,
                  material->pieces(), mostPiecesOnTheSpot);
  if (material->pieces() > mostPiecesForDistances) {
    return fmt::format("{}; it takes a result table of some gigabytes, and {}", lack,
                       howToBuild("pounce snails tables build", options));
  }
  return fmt::format("{}; {}", lack, howToBuild("pounce snails tables build " + name, options));
}

inline std::string whyNoPerfectLevel(const Options& options) {
  return "perfect play needs the proof of Snails; " +
         howToBuild("pounce snails proof build", options);
}

}  // namespace pounce::api
