#include "cli/snails/engine/engine_options.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/options.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "pounce/tables.hpp"

namespace pounce::cli {

std::optional<std::filesystem::path> presentTablesFolder() {
  std::filesystem::path folder = snails::Tables::defaultFolder();
  std::error_code ignored;
  if (!std::filesystem::is_directory(folder, ignored)) return {};
  return folder;
}

Option engineTablesOption() {
  return {"--dir", "DIR", "Endgame tables to use (default: those built so far)"};
}

std::filesystem::path engineTablesOf(const Arguments& arguments, const std::string& flag) {
  const std::optional<std::string> folder = arguments.text(flag);
  if (!folder) return snails::Tables::defaultFolder();
  std::error_code ignored;
  if (std::filesystem::is_directory(*folder, ignored)) return *folder;
  throw InputError(fmt::format("{}: there is no folder \"{}\"", flag, printable(*folder)));
}

Option engineProofOption() {
  return {"--proof", "DIR", "The proof to use (default: the one built, if any)"};
}

std::optional<std::filesystem::path> engineProofOf(const Arguments& arguments) {
  if (arguments.has("--proof")) return folderOf(arguments, "--proof");
  return snails::Proof::isBuilt() ? std::optional(snails::Proof::defaultFolder()) : std::nullopt;
}

}  // namespace pounce::cli
