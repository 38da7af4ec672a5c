// This is the only file that uses CLI11.
#include "cli/parser.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "base/text.hpp"
#include "cli/help.hpp"
#include "cli/output.hpp"
#include "pounce/errors.hpp"

namespace pounce::cli {
namespace {

CLI::Option* declare(CLI::App& app, const Option& option) {
  if (!option.isPositional() && option.value.empty()) {
    const std::string opposite = option.negatable ? ",!" + flagsOf(option)[1] : "";
    return app.add_flag(option.name + opposite)->disable_flag_override();
  }
  CLI::Option* declared = app.add_option(option.name)->expected(1);
  if (option.isPositional() && !option.repeats) return declared;
  if (option.isPositional()) declared->expected(1, -1)->allow_extra_args();
  return declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

std::string strayWordMessage(const Command& command, const std::string& word) {
  if (!word.starts_with('-')) return fmt::format("{} is one argument too many", quote(word));
  std::vector<std::string> flags;
  for (const Option& option : command.options) {
    for (const std::string& flag : flagsOf(option)) flags.push_back(flag);
  }
  const std::string closest = closestTo(word.substr(0, word.find('=')), flags);
  return fmt::format("there is no option {}{}", quote(word),
                     closest.empty() ? "" : fmt::format("; did you mean {}?", closest));
}

void checkChoices(const Option& option, const std::vector<std::string>& values) {
  const std::vector<std::string> choices = option.choices();
  for (const std::string& value : values) {
    if (choices.empty() || std::count(choices.begin(), choices.end(), value) != 0) continue;
    throw InputError(
        fmt::format("{} is {}, and must be {}", option.name, quote(value), listed(choices, "or")));
  }
}

}  // namespace

std::optional<Arguments> parseArguments(const Command& command, std::vector<std::string> words) {
  const auto usageError = [&](std::string_view cause) {
    return InputError(fmt::format("{} (see \"pounce {} --help\")", cause, command.path));
  };
  // What follows "--" is kept from CLI11, which would read "[a,b]" there as a list.
  Arguments::Values values;
  const auto takesRest = [](const Option& option) { return option.name.starts_with("-- "); };
  const auto rest = std::find_if(command.options.begin(), command.options.end(), takesRest);
  const auto dashes = std::find(words.begin(), words.end(), "--");
  if (rest != command.options.end() && dashes != words.end()) {
    if (dashes + 1 != words.end()) values[rest->name].assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }

  CLI::App app;
  app.allow_extras();
  std::vector<std::pair<const Option*, CLI::Option*>> declared;
  for (const Option& option : command.options) {
    if (!takesRest(option)) declared.emplace_back(&option, declare(app, option));
  }
  try {
    std::reverse(words.begin(), words.end());
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    return {};
  } catch (const CLI::ParseError& error) {
    throw usageError(printable(error.what(), 200));
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") throw usageError(strayWordMessage(command, word));
  }
  for (const auto& [option, parsed] : declared) {
    if (parsed->count() == 0) {
      if (option->required) throw usageError(labelOf(*option) + " is missing");
      continue;
    }
    checkChoices(*option, parsed->results());
    const std::vector<std::string>& given = values[option->name] = parsed->results();
    if (!option->repeats && std::ranges::count(given, given.back()) != std::ssize(given)) {
      note(fmt::format("{} is given more than once; only the last, {}, counts", option->name,
                       quote(option->negatable ? flagsOf(*option)[given.back() == "false" ? 1 : 0]
                                               : given.back())));
    }
  }
  return Arguments(std::move(values));
}

}  // namespace pounce::cli
