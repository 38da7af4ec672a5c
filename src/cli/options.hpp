// Options that many commands share, each with the function that reads it.
#pragma once

#include <filesystem>
#include <string_view>

#include "cli/command.hpp"
#include "input/reader.hpp"
#include "pounce/budget.hpp"
#include "pounce/snails.hpp"

namespace pounce::cli {

Option jsonOption();
Option explainOption(std::string help);
enum class Format { plain, json, explain };
/// Throws `InputError` if both `--json` and `--explain` were given.
Format formatOf(const Arguments& arguments);

Option threadsOption();
Option memoryOption();
/// The budget of `--threads` and `--memory`. It shows progress on a terminal.
Budget budgetOf(const Arguments& arguments);

/// Nothing if the option was not given. Throws `InputError` if the path exists and is not a folder.
std::optional<std::filesystem::path> folderOf(const Arguments& arguments, const std::string& name);

/// Whether a verify command has `--all`. Throws `InputError` if it has `--samples` or `--seed` too.
bool checksAll(const Arguments& arguments);

Option fromOption();
/// Nothing if `--from` was not given.
std::optional<snails::Position> positionOf(const Arguments& arguments);

Option fileOption(std::string_view holds);
/// Opens FILE or standard input. Answers are flushed before each wait for more input, and a person
/// at a terminal is told to type `expected` ("a grid").
input::Source sourceOf(const Arguments& arguments, std::string_view expected);

}  // namespace pounce::cli
