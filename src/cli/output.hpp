// Answers to standard output; notes and progress to standard error.
#pragma once

#include <exception>
#include <string_view>

#include "pounce/budget.hpp"

namespace pounce::cli {

/// Thrown when the reader of standard output has gone. The program then ends quietly.
struct ClosedPipe : std::exception {};

/// Output is buffered unless it goes to a terminal. These are safe on any thread. They throw
/// `ClosedPipe`, or `ResourceError` if a write fails.
void print(std::string_view text);
void printLine(std::string_view text);
void flushOutput();

/// One line on standard error, after the answers so far.
void note(std::string_view text);

/// Shows work that has taken more than a second, if standard error takes escape codes. Anything
/// printed afterwards erases it.
void showProgress(const Progress& progress);

/// Whether it is a terminal, and not a dumb one.
bool takesEscapeCodes(int descriptor);

/// Only where standard output takes escape codes, and never under NO_COLOR.
bool useColour();

}  // namespace pounce::cli
