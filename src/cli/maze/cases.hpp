// What every maze command shares: its options, and the cases that they and the input make.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "input/reader.hpp"

namespace pounce::cli {

/// FILE, then a command's `own` options, then the rules, the cells and the budget.
std::vector<Option> mazeOptions(const std::vector<Option>& own);

/// The value of `--turn-limit`, which must have been given. Nothing for "none".
std::optional<int> turnLimitOption(const Arguments& arguments);

/// The animal that an option with the choices "cat|mouse" names.
std::optional<maze::Animal> animalOf(const Arguments& arguments, const std::string& name);

/// Calls `answer`, and puts the case's number before the message of any input or resource error.
void answerCase(std::uint64_t number, const std::function<void()>& answer);

/// Reads the mazes, and calls `answer` through `answerCase` for each. Numbers start at 1.
void forEachMaze(const Arguments& arguments,
                 const std::function<void(const input::MazeCase&, std::uint64_t number)>& answer);

/// Throws `InputError` if the input holds a second case.
input::MazeCase onlyMaze(const Arguments& arguments);

/// How an explanation opens: the number of the case, and its rules.
std::string mazeHeading(const input::MazeCase& maze, std::uint64_t number);

/// Sentences in lines that fit a terminal.
std::string mazeParagraph(std::string_view text);

/// "true" or "false": the answer to the preset's question.
std::string_view answerText(maze::Preset preset, maze::Winner winner);

}  // namespace pounce::cli
