// Finds the command, runs it, and turns what it throws into one message and an exit code.
#include "cli/program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <new>

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "cli/parser.hpp"
#include "pounce/errors.hpp"

namespace pounce::cli {
namespace {

/// The path of the command or group whose last word is most like `lastWord`, such as "maze solve"
/// for "solve". Those in the group that was typed are tried first.
std::string suggestionFor(const std::string& typed, const std::string& lastWord) {
  std::vector<std::string> paths;
  for (const CommandGroup& group : allGroups()) paths.push_back(group.path);
  for (const Command& command : allCommands()) paths.push_back(command.path);
  const std::string group = typed.substr(0, typed.size() - lastWord.size());
  for (const std::string& within : {group, std::string()}) {
    std::vector<std::string> nearby;
    std::vector<std::string> names;
    for (const std::string& path : paths) {
      if (!path.starts_with(within)) continue;
      nearby.push_back(path);
      names.emplace_back(splitWords(path).back());
    }
    const auto name = std::find(names.begin(), names.end(), closestTo(lastWord, names));
    if (name != names.end()) return nearby[name - names.begin()];
  }
  return {};
}

[[noreturn]] void refuseCommand(const std::string& group, const std::string& word) {
  const std::string prefix = group.empty() ? "" : group + ' ';
  const std::string suggestion = suggestionFor(prefix + word, word);
  throw InputError(fmt::format("there is no command {}; {}", quote(prefix + word),
                               suggestion.empty()
                                   ? fmt::format("\"pounce {}--help\" lists them", prefix)
                                   : fmt::format("did you mean \"pounce {}\"?", suggestion)));
}

ExitCode parseAndRun(const Command& command, std::vector<std::string> words) {
  const std::optional<Arguments> arguments = parseArguments(command, std::move(words));
  if (arguments) return command.run(*arguments);
  print(commandHelp(command));
  return ExitCode::answered;
}

ExitCode dispatch(std::vector<std::string> words) {
  if (!words.empty() && words[0] == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  const std::vector<Command> commands = allCommands();
  const std::vector<CommandGroup> groups = allGroups();
  std::string group;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--help" || *word == "-h") {
      print(groupHelp(group));
      return ExitCode::answered;
    }
    const std::string path = group.empty() ? *word : group + ' ' + *word;
    const auto named = [&](const auto& entry) { return entry.path == path; };
    if (const auto command = std::find_if(commands.begin(), commands.end(), named);
        command != commands.end()) {
      return parseAndRun(*command, {word + 1, words.end()});
    }
    if (std::none_of(groups.begin(), groups.end(), named)) refuseCommand(group, *word);
    group = path;
  }
  std::fputs(groupHelp(group).c_str(), stderr);
  return ExitCode::badInput;
}

/// The answers so far are valid, so they are written before the message. If they cannot be written,
/// that failure is the one reported.
ExitCode fail(std::string_view message, ExitCode code) {
  try {
    note(message);
    return code;
  } catch (const ClosedPipe&) {
    return ExitCode::answered;
  } catch (const ResourceError& error) {
    return fail(error.what(), ExitCode::pastLimit);
  }
}

ExitCode runAndReport(int argc, char** argv,
                      const std::function<ExitCode(std::vector<std::string>)>& run) {
  // With these signals ignored, a failed write becomes an error, so destructors can clean up.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    const std::vector<std::string> words(argv + std::min(argc, 1), argv + argc);
    const bool asksVersion = !words.empty() && words[0] == "--version";
    if (asksVersion) printLine("pounce " POUNCE_VERSION);
    const ExitCode code = asksVersion ? ExitCode::answered : run(words);
    flushOutput();
    return code;
  } catch (const ClosedPipe&) {
    return ExitCode::answered;
  } catch (const InputError& error) {
    return fail(error.what(), ExitCode::badInput);
  } catch (const DamagedFileError& error) {
    return fail(error.what(), ExitCode::checkFailed);
  } catch (const std::bad_alloc&) {
    return fail("out of memory", ExitCode::pastLimit);
  } catch (const std::exception& error) {
    return fail(printable(error.what()), ExitCode::pastLimit);
  }
}

}  // namespace

int runProgram(int argc, char** argv, std::string_view command) {
  return static_cast<int>(runAndReport(argc, argv, [&](std::vector<std::string> words) {
    if (!command.empty()) words.emplace(words.begin(), command);
    return dispatch(std::move(words));
  }));
}

int runOneOf(int argc, char** argv, const std::vector<Command>& commands) {
  return static_cast<int>(runAndReport(argc, argv, [&](const std::vector<std::string>& words) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
      const std::vector<std::string_view> path = splitWords(command.path);
      const auto [unmatched, rest] =
          std::mismatch(path.begin(), path.end(), words.begin(), words.end());
      if (unmatched == path.end()) return parseAndRun(command, {rest, words.end()});
      names.push_back(quote(command.path));
    }
    if (words.empty() || (words.back() != "--help" && words.back() != "-h")) {
      throw InputError(fmt::format("this program's only commands are {}; \"pounce\" has the others",
                                   listed(names, "and")));
    }
    for (const Command& command : commands) printLine(commandHelp(command));
    return ExitCode::answered;
  }));
}

}  // namespace pounce::cli
