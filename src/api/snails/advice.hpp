// What a client is told of tables and proofs that are not there. The library's own sentences name
// folders and flags, which mean nothing to someone who sees only a page.
#pragma once

#include <fmt/format.h>

#include <string>

#include "api/service.hpp"
#include "pounce/proof.hpp"
#include "snails/tables/prober.hpp"

namespace pounce::api {

/// How to get what this command builds, which goes to the usual folder unless it is told otherwise.
inline std::string howToBuild(std::string_view command, bool isUsualFolder,
                              const Options& options) {
  if (!options.isInstalled) {
    return fmt::format("that needs the installed program, where \"{}\" makes it", command);
  }
  return fmt::format("\"{}\" makes it{}", command,
                     isUsualFolder ? "" : ", if you give it this server's folder");
}

/// For a position that no table covers.
inline std::string whyNoTable(const snails::Position& position, const Options& options) {
  using namespace snails::tables;
  const std::optional<snails::Material> material = snails::Material::of(position);
  if (!material) return snails::whyUnreachable(position);
  const std::string name = material->stored().name();
  if (material->pieces() > mostPiecesForResults) {
    return fmt::format("{} pieces are too many for a table", material->pieces());
  }
  const bool isLarge = material->pieces() > mostPiecesForDistances;
  const std::string command =
      fmt::format("pounce snails tables build {}{}", name, isLarge ? " --results-only" : "");
  return fmt::format(
      "{} has {} pieces, and only endings of up to {} are built on the spot; {}{}", name,
      material->pieces(), mostPiecesOnTheSpot, isLarge ? "its table takes gigabytes, and " : "",
      howToBuild(command, options.tables == snails::Tables::defaultFolder(), options));
}

inline std::string whyNoPerfectLevel(const Options& options) {
  return "perfect play needs the proof of Snails; " +
         howToBuild("pounce snails proof build", options.proof == snails::Proof::defaultFolder(),
                    options);
}

}  // namespace pounce::api
