#include "cli/snails/tables/commands.hpp"

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "pounce/tables.hpp"

namespace pounce::cli {

std::vector<Command> tablesCommands() {
  return {tablesBuildCommand(), tablesProbeCommand(), tablesSampleCommand(), tablesStatsCommand(),
          tablesVerifyCommand()};
}

Option tableFolderOption() {
  return {"--dir", "DIR", "The tables' folder (default: pounce/tables in the XDG data folder)"};
}

std::filesystem::path tableFolderOf(const Arguments& arguments) {
  const std::optional<std::filesystem::path> folder = folderOf(arguments, "--dir");
  return folder ? *folder : snails::Tables::defaultFolder();
}

}  // namespace pounce::cli
