#include "cli/commands.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "cli/output.hpp"
#include "pounce/proof.hpp"
#include "pounce/tables.hpp"
#include "process/desktop.hpp"
#include "server/server.hpp"

namespace pounce::cli {
namespace {

constexpr int defaultServePort = 1728;

/// The text as one word of a shell's command line.
std::string shellWord(const std::string& text) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-";
  if (!text.empty() && text.find_first_not_of(plain) == std::string::npos) return text;
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? R"('\'')" : std::string(1, letter);
  return word + "'";
}

/// The command that starts the same server again, from any folder.
std::string serveCommandOf(const Arguments& arguments) {
  std::string command = "pounce serve";
  for (const std::string option : {"--dir", "--proof", "--memory"}) {
    const std::optional<std::string> text = arguments.text(option);
    if (!text) continue;
    const bool isFolder = option != "--memory" && !text->empty();
    const std::string value = isFolder ? std::filesystem::absolute(*text).string() : *text;
    command += fmt::format(" {} {}", option, shellWord(value));
  }
  return command;
}

ExitCode runServe(const Arguments& arguments) {
  server::Server server(
      {.port = arguments.integer("--port", 0, 65535).value_or(defaultServePort),
       .tables = arguments.text("--dir").value_or(snails::Tables::defaultFolder()),
       .proof = arguments.text("--proof").value_or(snails::Proof::defaultFolder()),
       .memory = arguments.size("--memory").value_or(0),
       .command = serveCommandOf(arguments)});
  printLine(server.address());
  flushOutput();
  const bool opened = !arguments.has("--no-open") && process::openInBrowser(server.address());
  note(opened ? "The page is opening in your browser. Ctrl-C stops the server."
              : "Open that address in a browser. Ctrl-C stops the server.");
  server.run();
  return ExitCode::answered;
}

}  // namespace

std::vector<Command> serveCommands() {
  return {{.path = "serve",
           .summary = "Play and explore both games in the browser",
           .details = "Serves a page and its JSON API to this machine alone, and prints the "
                      "address. The page needs no network.",
           .example = "pounce serve",
           .options = {{"--port", "N", "Port to listen on (default 1728); 0 picks a free one"},
                       {"--no-open", "", "Do not open a browser"},
                       {"--dir", "DIR", "Endgame tables to use (default: those built so far)"},
                       {"--proof", "DIR", "The proof to use (default: the one built, if any)"},
                       {"--memory", "SIZE",
                        "Memory for solving one maze (default: an eighth of the machine's)"}},
           .run = runServe}};
}

}  // namespace pounce::cli
