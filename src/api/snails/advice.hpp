// Messages that tell a client about missing tables and proofs. The library's own messages name
// folders and flags, which mean nothing to someone who sees only a page.
#pragma once

#include <fmt/format.h>

#include <string>

#include "api/service.hpp"
#include "pounce/proof.hpp"
#include "pounce/tables.hpp"

namespace pounce::api {

/// Advises running `command`, with this server's folder if that is not the usual one.
inline std::string howToBuild(std::string_view command, bool isUsualFolder,
                              const Options& options) {
  if (!options.isInstalled) {
    return fmt::format("that needs the installed program, where \"{}\" makes it", command);
  }
  return fmt::format("\"{}\" makes it{}", command,
                     isUsualFolder ? "" : ", if you give it this server's folder");
}

/// Explains a probe result that has no verdict.
inline std::string whyNoTable(const snails::ProbeResult& result, const Options& options) {
  using snails::Tables;
  const std::string& name = result.missingEnding;
  if (name.empty()) return result.reason;
  // An ending's name, such as "SCCvSR", has a letter for each piece and a "v".
  const std::ptrdiff_t pieces = std::ssize(name) - 1;
  if (pieces > Tables::mostPiecesForResults) {
    return fmt::format("{} pieces are too many for a table", pieces);
  }
  const bool isLarge = pieces > Tables::mostPiecesForDistances;
  const std::string command =
      fmt::format("pounce snails tables build {}{}", name, isLarge ? " --results-only" : "");
  return fmt::format("{} has {} pieces, and only endings of up to {} are built on the spot; {}{}",
                     name, pieces, Tables::mostPiecesOnTheSpot,
                     isLarge ? "its table takes gigabytes, and " : "",
                     howToBuild(command, options.tables == Tables::defaultFolder(), options));
}

inline std::string whyNoPerfectLevel(const Options& options) {
  return "perfect play needs the proof of Snails; " +
         howToBuild("pounce snails proof build", options.proof == snails::Proof::defaultFolder(),
                    options);
}

}  // namespace pounce::api
